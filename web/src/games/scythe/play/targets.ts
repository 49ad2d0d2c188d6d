/** Which hexes answer the present decision. */
import type { March } from './march.svelte';
import type { Offer } from './offer';
import type { Play } from './play.svelte';

const VERBS: Record<string, string> = {
  produce: 'produce',
  pay: 'pay',
  coerce: 'pay',
  fight: 'fight',
  retreat: 'retreat',
  worker: 'worker',
  transfer: 'transfer',
};

/** The action that pointing at a hex would mean, legal or not. */
export function actionAt(play: Play, hex: string): string | null {
  const { task, held } = play;
  if (held && /^(gain|spend|deploy|build):/.test(held)) return `${held}:${hex}`;
  if (task?.kind === 'spend') {
    // Where several kinds lie, the tray says which is meant.
    const here = play.starting('spend').filter((action) => action.endsWith(`:${hex}`));
    return here.length === 1 ? here[0] : null;
  }
  if (task?.kind === 'step') return `to:${hex}`;
  return task && task.kind in VERBS ? `${VERBS[task.kind]}:${hex}` : null;
}

export function offerAt(play: Play, march: March, hex: string): Offer | null {
  if (march.unit) return march.offer(hex);
  const action = actionAt(play, hex);
  if (!action) return null;
  const paysAll = action.startsWith('pay:') && !play.paysSingly;
  return play.offer(action, paysAll ? play.timesOf(action, play.task?.amount ?? 1) : play.bulk);
}

/** One press for every territory, if the action allows that many. */
export function produceEverywhere(play: Play): Offer | null {
  const { task, table } = play;
  const sites = play.starting('produce');
  if (task?.kind !== 'produce' || sites.length < 2 || !play.takesShortcuts) return null;
  const { mill } = table.view.seats[task.seat].structures;
  const free = task.detail === 'mill' && sites.includes(`produce:${mill}`) ? 1 : 0;
  if (sites.length > task.amount + free) return null;
  return {
    key: 'everywhere',
    hinted: false,
    final: table.explanations[sites[0]]?.blocks_undo,
    press: () => void play.sendEach(sites),
  };
}
