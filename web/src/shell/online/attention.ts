import { untrack } from 'svelte';
import { t } from '../i18n/i18n.svelte';
import { settings } from '../settings';
import { playSound } from '../sound';
import type { Session } from '../table/session.svelte';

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
