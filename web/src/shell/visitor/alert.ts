import { settings } from '../browser/settings';
import { playSound } from '../ui/sound';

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
