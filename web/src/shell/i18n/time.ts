import { language, t } from './i18n.svelte';

export const MINUTE = 60;
const HOUR = 3600;
export const DAY = 86_400;

const twoDigits = (number: number) => String(number).padStart(2, '0');

/** What a clock shows: 4:05, 1:04:05, or days and hours. */
export function formatClock(seconds: number): string {
  const left = Math.max(0, Math.ceil(seconds));
  const hours = Math.floor((left % DAY) / HOUR);
  const minutes = Math.floor((left % HOUR) / MINUTE);
  if (left >= DAY) return t('shell.daysAndHours', { days: Math.floor(left / DAY), hours });
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(left % MINUTE)}`;
}

export function formatDate(moment: number): string {
  return new Date(moment * 1000).toLocaleDateString(language(), { dateStyle: 'medium' });
}

export function formatDay(moment: number): string {
  return new Date(moment * 1000).toLocaleDateString(language(), { day: 'numeric', month: 'short' });
}

export function formatMoment(moment: number): string {
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  return new Date(moment * 1000).toLocaleString(language(), style);
}

export function formatAgo(moment: number): string {
  const age = Math.max(0, Date.now() / 1000 - moment);
  const relative = new Intl.RelativeTimeFormat(language(), { numeric: 'auto' });
  if (age < MINUTE) return relative.format(0, 'second');
  if (age < HOUR) return relative.format(-Math.floor(age / MINUTE), 'minute');
  if (age < DAY) return relative.format(-Math.floor(age / HOUR), 'hour');
  return age < 14 * DAY ? relative.format(-Math.floor(age / DAY), 'day') : formatDate(moment);
}
