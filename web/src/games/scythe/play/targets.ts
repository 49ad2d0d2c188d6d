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
  return action ? play.offer(action) : null;
}
