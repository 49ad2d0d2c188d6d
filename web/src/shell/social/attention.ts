import { untrack } from 'svelte';
import { t } from '../i18n/i18n.svelte';
import type { Session } from '../session/session.svelte';
import { playSound } from '../ui/sound';
import { alertUser } from '../visitor/alert';

/** Seconds on a clock from which its owner is warned. */
export const LOW_TIME = 30;

export function callToTable(session: Session): void {
  untrack(() =>
    alertUser(t('table.yourTurnTitle', { game: session.kit.title }), session.answer.id),
  );
}

/** For an effect: sounds as this seat's running clock falls to `LOW_TIME`. */
export function warnOfLowTime({ answer: { clock }, seat }: Session): (() => void) | undefined {
  if (seat === null || clock?.running !== seat || clock.kind !== 'budget') return;
  const seconds = clock.remaining[seat] - LOW_TIME;
  if (seconds < 0) return;
  const timer = setTimeout(playSound, seconds * 1000, 'hurry');
  return () => clearTimeout(timer);
}
