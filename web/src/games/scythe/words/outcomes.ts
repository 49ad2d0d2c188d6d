/** What an action would do, or why it is refused. */
import { hasMessage, t } from '$shell';
import type { Explanation, Wording } from '../model';
import { wordAmounts } from './names';
import { wordEndings } from './warnings';

export function wordRefusal(code: string): string | null {
  const key = `scythe.refusal.${code}`;
  return hasMessage(key) ? t(key) : null;
}

export function wordOutcome(explanation: Explanation | undefined, wording: Wording): string {
  if (!explanation) return '';
  const { legal, refusal, reason, effects = [], blocks_undo } = explanation;
  if (!legal) return wordRefusal(refusal ?? '') ?? reason ?? '';
  const transfers = (['cost', 'gain', 'loss'] as const).flatMap((kind) => {
    const amounts = explanation[kind] ?? {};
    const some = Object.keys(amounts).length > 0;
    return some ? [t(`scythe.outcome.${kind}`, { amounts: wordAmounts(amounts) })] : [];
  });
  const notes = effects
    .filter((effect) => effect !== 'sixth_star')
    .map((effect) => t(`scythe.outcome.${effect}`));
  const final = blocks_undo && t('scythe.outcome.final');
  return [...transfers, ...notes, wordEndings(explanation, wording), final]
    .filter(Boolean)
    .join(' ');
}
