/** What the event's form holds, and the request that it becomes. */
import type { GameSummary, NewEvent, Plan as EventPlan } from '../../api/types';
import { gameOptions } from '../../catalogue/options';
import { DAY, MINUTE } from '../../i18n/time';
import { clockOf, type ClockPlan } from '../../setup/plan';

export const KINDS = ['swiss', 'league', 'knockout'] as const;
export const PACES = ['organiser', 'atOnce', 'dated'] as const;

export type Fields = Omit<EventPlan, 'clock' | 'starts_at' | 'round_days' | 'description'> &
  ClockPlan & {
    description: string;
    /** As a `datetime-local` field has it. Empty if the organiser starts the event. */
    start: string;
    pace: (typeof PACES)[number];
    roundDays: number;
  };

/** A moment as the browser's date and time fields write it: in local time, to the minute. */
export function localMoment(moment: number): string {
  const offset = new Date(moment * 1000).getTimezoneOffset() * MINUTE;
  return new Date((moment - offset) * 1000).toISOString().slice(0, 16);
}

export const isDaily = ({ venue, clock }: Fields) => venue === 'online' && clock === 'days';

/** Those of a ranked game at that pace. A new event is played by the day. */
export const usualOptions = (game: GameSummary, daily = true): Fields['options'] => ({
  ...Object.fromEntries(gameOptions(game).map((option) => [option.name, option.default])),
  ...game.formats.at(0)?.options[daily ? 'daily' : 'live'],
});

/** The options after a change of pace. Those that the organiser has set stay. */
export function repaced(game: GameSummary, options: Fields['options'], daily: boolean) {
  const [before, after] = [usualOptions(game, !daily), usualOptions(game, daily)];
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [
      name,
      value === before[name] ? after[name] : value,
    ]),
  );
}

export function newPlan(game: GameSummary): EventPlan {
  return {
    name: '',
    description: null,
    game: game.name,
    kind: 'swiss',
    options: usualOptions(game),
    clock: { kind: 'days', seconds: 2 * DAY, increment: 0 },
    table_size: 2,
    rounds: null,
    legs: 1,
    venue: 'online',
    rated: false,
    capacity: 200,
    late_entries: true,
    starts_at: null,
    round_days: null,
  };
}

export function fieldsOf(plan: EventPlan): Fields {
  const { clock, starts_at, round_days, ...same } = plan;
  const budget = clock?.kind === 'budget' ? clock : { seconds: 20 * MINUTE, increment: 15 };
  return {
    ...same,
    options: { ...plan.options },
    description: plan.description ?? '',
    clock: clock?.kind ?? 'none',
    minutes: budget.seconds / MINUTE,
    increment: budget.increment,
    days: clock?.kind === 'days' ? clock.seconds / DAY : 2,
    start: starts_at === null ? '' : localMoment(starts_at),
    pace: round_days === null ? 'organiser' : round_days ? 'dated' : 'atOnce',
    roundDays: round_days || 7,
  };
}

/** `before` is the plan being changed, whose start keeps its seconds if the field is untouched. */
export function requestOf(fields: Fields, before: EventPlan): NewEvent {
  const { name, game, kind, options, table_size, venue, capacity, late_entries, start } = fields;
  const online = venue === 'online';
  const untouched = start === fieldsOf(before).start;
  return {
    ...{ name, game, kind, options, table_size, venue, capacity, late_entries },
    description: fields.description.trim() || null,
    clock: online ? clockOf(fields) : null,
    rated: online && fields.rated,
    rounds: kind === 'knockout' ? null : fields.rounds,
    legs: kind === 'league' ? fields.legs : 1,
    starts_at: untouched ? before.starts_at : start ? new Date(start).getTime() / 1000 : null,
    round_days: { organiser: null, atOnce: 0, dated: fields.roundDays }[fields.pace],
  };
}
