import type { TimeControl } from '../api/types';
import { t } from '../i18n/i18n.svelte';
import { DAY, MINUTE } from '../i18n/time';

export function wordTimeControl({ kind, seconds, increment }: TimeControl): string {
  return kind === 'days'
    ? t('shell.daysClock', { days: Math.round(seconds / DAY) })
    : t('shell.budgetClock', { minutes: Math.round((seconds / MINUTE) * 10) / 10, increment });
}
