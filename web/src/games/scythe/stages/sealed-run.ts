/** The public run of a sealed auction, which stays on the table once it is over. */
import type { Play } from '../play/play.svelte';
import type { Bid } from '../types';
import { Lingering } from './lingering.svelte';

export function followSealedRun(play: Play): Lingering<Bid[]> {
  return new Lingering(play, (events) => {
    const run = events.filter(
      (event): event is Bid => event.kind === 'bid' || event.kind === 'pair_won',
    );
    return play.table.view.options.bidding === 'sealed' && run.length > 0 ? run : undefined;
  });
}
