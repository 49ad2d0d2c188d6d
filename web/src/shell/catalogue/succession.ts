/** Who held a seat earlier, so that nobody is credited with another's turns. */
import { t } from '../i18n/i18n.svelte';
import { botName } from './names';

/** At step `at`, `name` left a seat to `open` or to a bot, or took it (`human`). */
export interface SeatChange {
  at: number;
  seat: number;
  name: string | null;
  to: string;
}

/** What the seats were called at a step, given their `names` after all the `changes`. */
export function namesAt(step: number, names: string[], changes: SeatChange[]): string[] {
  return names.map((latest, seat) => {
    const own = changes.filter((change) => change.seat === seat);
    const [last, next] = [own.findLast(({ at }) => at <= step), own.find(({ at }) => at > step)];
    if (!next) return latest;
    if (next.to === 'human') return t('shell.openSeat');
    if (next.name !== null) return next.name;
    if (!last || last.to === 'human') return t('shell.player', { number: seat + 1 });
    return last.to === 'open' ? t('shell.openSeat') : botName(last.to);
  });
}

/** The changes of seat among some events, each at its index there. */
export function changesIn(events: { kind: string }[]): SeatChange[] {
  return events.flatMap((event, at) =>
    event.kind === 'seat_changed' ? [{ ...(event as unknown as SeatChange), at }] : [],
  );
}
