/**
 * What a turn draws. A place is `deck`, `gardens`, a Garden card such as `gardens7`, or a seat's
 * own, such as `1.court2`: which side is near depends on who looks.
 */
import type { Mark } from '$shell';
import { parseSpot, spotOf, type Spot } from '../play/spots';
import type { Event, View } from '../types';
import { storyOf, type Step, type Turn } from './story';

/** More than a hand can hold and draw in one turn. */
const MOST_CARDS = 24;

export function marksOf(turn: Turn): Mark[] {
  const { seat } = turn;
  // A hand closes up as it is played, while the marks are drawn on it as it was.
  const hand = Array.from({ length: MOST_CARDS }, (_, index) => index + 1);
  const own = (place: string) => `${seat}.${place}`;
  const foe = (place: string) => `${1 - seat}.${place}`;
  function leaving(place: string): string {
    const { zone, number } = parseSpot(place);
    return own(zone === 'hand' ? `hand${hand.splice(number - 1, 1)[0]}` : place);
  }

  function ofEvent(event: Event): Mark[] {
    if (!('seat' in event) || event.seat !== seat) return [];
    switch (event.kind) {
      case 'drew':
        return [{ at: 'deck', sign: 'draw' }];
      case 'deployed':
        return [{ from: leaving(event.source), at: own(event.place) }];
      case 'redeployed': {
        const from = event.source === 'gardens' ? `gardens${event.value}` : own(event.source);
        return [{ from, at: event.place === 'gardens' ? 'gardens' : own(event.place) }];
      }
      case 'discarded':
        if (event.cause === 'hand_limit') return [{ from: leaving(event.place), at: 'gardens' }];
        return event.cause === 'sacrificed' ? [{ at: own(event.place), sign: 'infiltration' }] : [];
      case 'attacked':
        return [{ from: own(event.source), at: foe(event.target) }];
      case 'spied':
        return [{ at: own(event.source), sign: 'token' }];
      case 'crafted':
        return [{ at: own(event.source), sign: 'workshop' }];
      case 'equipped':
        return [{ at: own(event.place), sign: parseSpot(event.piece).zone.replace(/\W/g, '') }];
      case 'hero':
        return [{ from: own(event.source), at: own('hero') }];
      case 'decree':
        return [{ at: own(event.decree), sign: event.decree }];
      case 'paid':
        return event.type === 'reorder' ? [{ at: own('court2'), sign: 'reorder' }] : [];
      default:
        return [];
    }
  }

  function ofStep({ action, events }: Step): Mark[] {
    const [kind, place] = action?.split(':') ?? [];
    if (kind === 'pick') return [{ from: own(place), at: own('court1') }];
    if (kind === 'victim') return [{ at: foe(place), sign: 'total_war' }];
    if (kind === 'reveal') return [{ at: own(place), sign: 'token' }];
    if (kind === 'reveal_enemy') return [{ at: foe(place), sign: 'token' }];
    return events.flatMap(ofEvent);
  }

  // Once a Reorder has shuffled the cards, their places say nothing of the table as it was.
  const { steps } = storyOf(turn);
  const shuffled = steps.findIndex(({ events }) => events.some(({ kind }) => kind === 'arranged'));
  return (shuffled < 0 ? steps : steps.slice(0, shuffled + 1)).flatMap(ofStep);
}

/** A card that the view does not hold yet comes from the deck, or lies among the Gardens. */
export function spotFor(place: string, view: View): Spot {
  const [seat, own] = place.split('.');
  const { zone, number } = parseSpot(own ?? place);
  if (!own) {
    const cell = number ? view.gardens.indexOf(number) + 1 : 0;
    return cell ? `cell${cell}` : zone;
  }
  const isUndrawn = zone === 'hand' && number > view.sides[Number(seat)].hand.length;
  return isUndrawn ? 'deck' : spotOf(view, Number(seat), own);
}
