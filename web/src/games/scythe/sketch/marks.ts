/** What a turn draws: arrows and signs on hexes, and frames on the halves of a mat's column. */
import type { Mark } from '$shell';
import type { Event, Wording } from '../model';
import { eventsOf, type Turn } from './deeds';

export const matPlace = (faction: string, section: string, half: 'top' | 'bottom') =>
  `${faction}:${section}:${half}`;
export const isOnMap = ({ at }: Mark) => !at.includes(':');

function marksOnMap(event: Event, seat: number): Mark[] {
  if (event.kind === 'combat') return [{ at: event.hex, sign: 'combat' }];
  if (!('seat' in event) || event.seat !== seat) return [];
  switch (event.kind) {
    case 'step':
    case 'transfer':
      return [{ from: event.origin, at: event.hex }];
    case 'gain':
      return event.hex && event.amount > 0 ? [{ at: event.hex, sign: event.good }] : [];
    case 'deploy':
      return [{ at: event.hex, sign: 'mech' }];
    case 'build':
      return [{ at: event.hex, sign: event.structure }];
    case 'flag':
    case 'trap':
      return [{ at: event.hex, sign: event.kind }];
    default:
      return [];
  }
}

export function marksOf(turn: Turn, { view }: Wording): Mark[] {
  const events = eventsOf(turn);
  const section = events.find((event) => event.kind === 'section')?.section;
  const marks = events.flatMap((event) =>
    section && (event.kind === 'top' || event.kind === 'bottom')
      ? [{ at: matPlace(view.seats[turn.seat].faction, section, event.kind) }]
      : marksOnMap(event, turn.seat),
  );
  return [...new Map(marks.map((mark) => [JSON.stringify(mark), mark])).values()];
}
