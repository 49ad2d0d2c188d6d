import type { SeatInfo } from '../api/types';
import { hasMessage, t } from '../i18n/i18n.svelte';

export function botName(bot: string): string {
  // Any other is a proper name, such as that of an opponent whom the rules play.
  return hasMessage(`shell.bot.${bot}`)
    ? t(`shell.bot.${bot}`)
    : bot.replace(/^./, (first) => first.toUpperCase());
}

/** What to call each seat. Where two would read the same, each gets its seat's number. */
export function seatNames(seats: SeatInfo[]): string[] {
  const names = seats.map(({ kind, name, bot }, seat) => {
    if (kind === 'open') return t('shell.openSeat');
    if (kind === 'bot' && bot) return botName(bot);
    return name ?? t('shell.player', { number: seat + 1 });
  });
  return names.map((name, seat) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${seat + 1}`,
  );
}
