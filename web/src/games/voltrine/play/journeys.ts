/** Cards carry no identity, so their movements are traced from the events between two views. */
import type { Event, View } from '../types';
import { parseSpot, spotOf, type Spot } from './spots';

export interface Journey {
  from: Spot;
  /** The card that an attacker runs at on its way to the Gardens. */
  via?: Spot;
}

/** For each spot of `after` whose card has moved: where it lay in `before`. */
export function journeys(before: View, after: View, events: Event[]): Map<Spot, Journey> {
  const at = (seat: number, place: string) => spotOf(after, seat, place);
  const field = new Map<Spot, Journey>();
  const hands = before.sides.map((side, seat) =>
    side.hand.map((_, index): Journey => ({ from: at(seat, `hand${index + 1}`) })),
  );
  let cells = [...before.gardens];
  const arrivals: [value: number | null, journey: Journey][] = [];
  const targets = new Map<Spot, Spot>();

  function lift(seat: number, place: string, value: number | null): Journey {
    const { zone, number } = parseSpot(place);
    if (zone === 'hand') return hands[seat].splice(number - 1, 1)[0] ?? { from: 'deck' };
    if (zone === 'gardens') {
      const cell = cells.indexOf(value);
      if (cell >= 0) cells[cell] = null;
      return { from: cell < 0 ? 'gardens' : `cell${cell + 1}` };
    }
    const spot = at(seat, place);
    const journey = field.get(spot) ?? { from: spot };
    field.delete(spot);
    return targets.has(spot) ? { ...journey, via: targets.get(spot) } : journey;
  }

  function lay(seat: number, place: string, value: number | null, journey: Journey): void {
    if (place === 'gardens') arrivals.push([value, journey]);
    else field.set(at(seat, place), journey);
  }

  /** The first half of a swap, which is laid down once the second has been lifted. */
  let held: (() => void) | null = null;
  for (const event of events) {
    if (event.kind === 'drew') {
      hands[event.seat].push(...Array.from({ length: event.count }, () => ({ from: 'deck' })));
    } else if (event.kind === 'started') {
      event.values.forEach((value, seat) => {
        const { hand } = before.sides[seat];
        const index = hand.findIndex((card) => card.value === value);
        lay(seat, 'court1', value, lift(seat, `hand${index < 0 ? hand.length : index + 1}`, value));
      });
    } else if (event.kind === 'deployed' || event.kind === 'redeployed') {
      const journey = lift(event.seat, event.source, event.value);
      const finish = () => lay(event.seat, event.place, event.value, journey);
      if (event.kind === 'redeployed' && event.swap && !held) {
        held = finish;
      } else {
        held?.();
        held = null;
        finish();
      }
    } else if (event.kind === 'attacked') {
      targets.set(at(event.seat, event.source), at(1 - event.seat, event.target));
    } else if (event.kind === 'discarded') {
      lay(event.seat, 'gardens', event.value, lift(event.seat, event.place, event.value));
    } else if (event.kind === 'hero') {
      const promoted = lift(event.seat, event.source, null);
      if (event.replaced) lay(event.seat, event.source, null, lift(event.seat, 'hero', null));
      lay(event.seat, 'hero', null, promoted);
    } else if (event.kind === 'reshuffled') {
      cells = cells.map(() => null);
      arrivals.length = 0;
    }
  }

  hands.forEach((hand, seat) =>
    hand.forEach((journey, index) => field.set(at(seat, `hand${index + 1}`), journey)),
  );
  for (const [value, journey] of arrivals) {
    const cell = after.gardens.findIndex(
      (found, index) => found === value && cells[index] !== value,
    );
    if (cell < 0) continue;
    cells[cell] = value;
    field.set(`cell${cell + 1}`, journey);
  }
  return new Map([...field].filter(([spot, { from }]) => spot !== from));
}
