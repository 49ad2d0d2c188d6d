import type { TurningPoint } from '../api/types';
import type { GameModule, Reason, Shapes, Wording } from '../contract';
import { t } from '../i18n/i18n.svelte';

const STEPS_NAMED = 4;

export function wordMove(actions: string[], module: GameModule, wording: Wording<Shapes>): string {
  const named = actions.slice(0, STEPS_NAMED).map((name) => module.wordAction(name, wording));
  return [...named, ...(actions.length > STEPS_NAMED ? ['…'] : [])].join(' → ');
}

export function wordPreferred(
  point: TurningPoint,
  module: GameModule,
  wording: Wording<Shapes>,
): string {
  const { played, preferred } = point;
  if (preferred.every((name, index) => name === played[index])) return t('review.agrees');
  const reason = module.wordReason(point.reason as Reason, wording);
  return t('review.prefers', { move: wordMove(preferred, module, wording), reason });
}
