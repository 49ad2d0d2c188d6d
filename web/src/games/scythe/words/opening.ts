/** A table's first turn begins before its log does. */
import type { Event, View } from '../model';

/** The event that would have opened the log, worked out from the next turn or else from the view. */
export function openingOf(events: readonly Event[], view: View): Event | null {
  const [first] = events;
  if (!first || ['turn', 'bid', 'value'].includes(first.kind) || view.auction) return null;
  const next = events.find((event) => event.kind === 'turn');
  if (!next) return { kind: 'turn', seat: view.turn.seat, round: view.round };
  const place = view.order.indexOf(next.seat);
  return {
    kind: 'turn',
    seat: view.order.at(place - 1) ?? next.seat,
    round: place === 0 ? next.round - 1 : next.round,
  };
}
