import { untrack } from 'svelte';
import { t } from '../i18n/i18n.svelte';
import { settings } from '../settings';
import { playSound } from '../sound';
import type { Session } from '../table/session.svelte';

/** Seconds on a clock from which its owner is warned. */
export const LOW_TIME = 30;

/** A sound, and a notification if the user asked for those and is looking elsewhere. */
export function alertUser(title: string, tag: string): void {
  playSound('turn');
  const allowed = 'Notification' in window && Notification.permission === 'granted';
  if (!allowed || !settings.value.notifications || document.hasFocus()) return;
  try {
    const notification = new Notification(title, { tag, icon: '/favicon.svg' });
    notification.onclick = () => {
      window.focus();
      notification.close();
    };
  } catch {
    // Phones allow notifications only from a service worker; the sound and the title remain.
  }
}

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
