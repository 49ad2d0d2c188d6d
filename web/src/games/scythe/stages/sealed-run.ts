/** The public run of a sealed auction, which every player gets to see once. */
import type { Event, View } from '../model';
import type { Play } from '../play/play.svelte';
import type { Bid } from '../types';
import { Lingering } from './lingering.svelte';

/** At one screen the table is drawn anew for each seat, with no events. */
let latest: { run: Bid[]; deal: string; seenBy: (number | null)[] } | undefined;

const dealOf = ({ round, structure_tile, seats }: View) =>
  JSON.stringify([
    round,
    structure_tile,
    seats.map(({ faction, mat, bid }) => [faction, mat, bid]),
  ]);

export function followSealedRun(play: Play): Lingering<Bid[]> {
  function find(events: Event[]) {
    const { view, seat, readOnly } = play.table;
    const run = events.filter(
      (event): event is Bid => event.kind === 'bid' || event.kind === 'pair_won',
    );
    if (view.options.bidding !== 'sealed' || run.length === 0) return undefined;
    if (!readOnly) latest = { run, deal: dealOf(view), seenBy: play.task ? [seat] : [] };
    return run;
  }

  const { view, seat, readOnly } = play.table;
  const unseen = !readOnly && latest?.deal === dealOf(view) && !latest.seenBy.includes(seat);
  if (unseen) latest?.seenBy.push(seat);
  return new Lingering(play, find, unseen ? latest?.run : undefined);
}
