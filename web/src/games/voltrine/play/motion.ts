/** Slides, flips and shakes the cards that a change of view has touched. */
import { duration } from '$shell';
import type { Event, View } from '../types';
import { journeys, type Journey } from './journeys';
import { elementOf, spotOf, type Spot } from './spots';

export type Boxes = Map<Spot, DOMRect>;

const SLIDE = 420;
const LUNGE = 950;
const FLIP: Keyframe[] = [
  { transform: 'perspective(500px) rotateY(90deg) scale(1.2)' },
  { transform: 'perspective(500px) rotateY(0) scale(1.2)', offset: 0.5 },
  { transform: 'none' },
];
const SHAKE: Keyframe[] = [0, -7, 6, -4, 2, 0].map((turn) => ({ rotate: `${turn}deg` }));

export function measure(root: HTMLElement): Boxes {
  const spots = [...root.querySelectorAll<HTMLElement>('[data-spot]')];
  return new Map(spots.map((spot) => [spot.dataset.spot ?? '', spot.getBoundingClientRect()]));
}

function offset(from: DOMRect, to: DOMRect): string {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(from.width / to.width, 1.8)})`;
}

function run(spot: HTMLElement | null, frames: Keyframe[], length: number, delay = 0): void {
  const timing = { duration: length, delay, easing: 'ease-in-out', fill: 'backwards' } as const;
  spot?.querySelector('.card')?.animate(frames, timing);
  // Whatever has the longer way to go passes over the rest.
  spot?.animate({ zIndex: [length, length] }, length + delay);
}

function travel(spot: HTMLElement, journey: Journey, boxes: Boxes, delay: number): void {
  const start = boxes.get(journey.from);
  const via = journey.via && boxes.get(journey.via);
  if (!start) return;
  const end = spot.getBoundingClientRect();
  const blow = via ? [0.35, 0.55].map((at) => ({ transform: offset(via, end), offset: at })) : [];
  const frames = [{ transform: offset(start, end) }, ...blow, { transform: 'none' }];
  run(spot, frames, via ? LUNGE : SLIDE, delay);
}

/** `boxes` is where everything lay in `before`. */
export function animate(
  root: HTMLElement,
  boxes: Boxes,
  before: View,
  after: View,
  events: Event[],
): void {
  if (!duration(SLIDE)) return;
  const at = (seat: number, place: string) => elementOf(root, spotOf(after, seat, place));
  const trips = journeys(before, after, events);
  const struck = [...trips.values()].map(({ via }) => via);
  let dealt = 0;
  for (const [spot, journey] of trips) {
    const element = elementOf(root, spot);
    const delay = journey.from === 'deck' ? 110 * dealt++ : struck.includes(journey.from) ? 520 : 0;
    if (element) travel(element, journey, boxes, delay);
  }
  for (const event of events) {
    if (event.kind === 'revealed') run(at(event.seat, event.place), FLIP, 600);
    else if (event.kind === 'token') run(at(event.owner, event.place), FLIP, 600);
    else if (event.kind === 'equipped') run(at(event.seat, event.place), SHAKE, 350);
    else if (event.kind === 'fought') run(at(1 - event.seat, event.target), SHAKE, 400, 330);
    else if (event.kind === 'reshuffled') run(elementOf(root, 'deck'), SHAKE, 600);
    else if (event.kind === 'arranged') {
      const zones = event.zone === 'court' ? ['court', 'hand', 'backstage'] : ['walls'];
      for (const zone of zones) {
        const spots = `[data-spot^="${spotOf(after, event.seat, zone)}"]`;
        root
          .querySelectorAll<HTMLElement>(spots)
          .forEach((spot, index) => run(spot, FLIP, 500, 70 * index));
      }
    }
  }
}
