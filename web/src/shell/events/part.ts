import type { EventDetail } from '../api/types';

/** Where a member stands in an event that is not over. Null if they never signed up. */
export function partOf(event: EventDetail, member: string | null) {
  const line = event.standings.find(({ name }) => member && name === member);
  if (!line) return null;
  if (line.withdrawn) return 'withdrawn';
  if (event.plan.kind !== 'knockout' || !event.round) return 'in';
  if (line.reached > event.round) return 'through';
  const tables = event.rounds[line.reached - 1]?.pairings ?? [];
  return tables.some(({ players, outcome }) => outcome && players.includes(member)) ? 'out' : 'in';
}
