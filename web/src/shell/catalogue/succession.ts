/** Who held a seat earlier, so that nobody is credited with another's turns. */
import type { SeatInfo } from '../api/types';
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
function changesIn(events: { kind: string }[]): SeatChange[] {
  return events.flatMap((event, at) =>
    event.kind === 'seat_changed' ? [{ ...(event as unknown as SeatChange), at }] : [],
  );
}

/** Of the people whom a bot has stood in for, the seats of those who had left by some moment. */
export function standInsAt(seats: SeatInfo[], hadLeft: (seat: number) => boolean): number[] {
  return seats.flatMap(({ kind, bot }, seat) =>
    kind === 'human' && bot && hadLeft(seat) ? [seat] : [],
  );
}

export const withStandIns = (names: string[], standIns: number[]) =>
  names.map((name, seat) => (standIns.includes(seat) ? t('shell.standIn', { name }) : name));

/** Whom to credit at each of some events, given the `names` and `standIns` after them all. */
export function namesAmong(
  events: { kind: string; seat?: unknown }[],
  names: string[],
  standIns: number[],
): (index: number) => string[] {
  const changes = changesIn(events);
  const leftAt = standIns.map((left) =>
    events.findIndex(({ kind, seat }) => kind === 'forfeit' && seat === left),
  );
  return (index) =>
    withStandIns(
      namesAt(index, names, changes),
      standIns.filter((_, place) => leftAt[place] < index),
    );
}
