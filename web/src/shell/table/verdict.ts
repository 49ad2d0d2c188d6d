/** Who won and why, in words. */
import type { Kit } from '../catalogue/catalogue';
import type { Result, Shapes, Wording } from '../contract';
import { formatList, hasMessage, t } from '../i18n/i18n.svelte';
import { wordEvent, type TableEvent } from '../session/events';

export function wordWinners({ winners }: Result, names: string[]): string {
  const listed = formatList(winners.map((seat) => names[seat]));
  return t('table.over.winners', { count: winners.length, names: listed });
}

export function wordEnding(
  result: Result,
  log: TableEvent[],
  kit: Kit,
  wording: Wording<Shapes>,
): string {
  const forfeits = log.filter(({ kind }) => kind === 'forfeit');
  if (result.reason === 'forfeit' && forfeits.length) {
    return forfeits.map((event) => wordEvent(event, kit.module, wording)).join(' ');
  }
  const key = [kit.name, 'table'].map((area) => `${area}.reason.${result.reason}`).find(hasMessage);
  return key ? t(key) : '';
}
