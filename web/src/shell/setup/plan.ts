/** What the set-up form holds, and the request that it becomes. */
import type { GameSummary, NewTable } from '../api/types';
import { Stored } from '../browser/stored.svelte';
import { gameOptions, playerRange, soloOption } from '../catalogue/options';
import { me } from '../visitor/signed-in.svelte';
import { clashesIn } from './clashes';

export interface SeatPlan {
  /** `human`, `open` or a bot's name. */
  kind: string;
  name: string;
  /** The seat's value of each option that takes one a seat; missing or empty means "deal it". */
  picks: Record<string, string>;
}

export interface Plan {
  seats: SeatPlan[];
  options: Record<string, unknown>;
  clock: 'none' | 'budget' | 'days';
  minutes: number;
  increment: number;
  days: number;
  public: boolean;
  hints: boolean;
  shuffle: boolean;
}

const MODES = ['bots', 'solo', 'hotseat', 'online'] as const;
export type Mode = (typeof MODES)[number];

export const modesOf = (game: GameSummary) =>
  MODES.filter((mode) => mode !== 'solo' || soloOption(game));

/** The last plan of each game, which the form starts from. */
export const lastPlans = new Stored<Record<string, Plan | undefined>>('plans', {});

export function modeOf(game: GameSummary, { seats, options }: Plan): Mode {
  const solo = soloOption(game);
  if (solo && options[solo.name] !== solo.default) return 'solo';
  if (seats.some(({ kind }) => kind === 'open')) return 'online';
  return seats.filter(({ kind }) => kind === 'human').length > 1 ? 'hotseat' : 'bots';
}

export function newSeat(game: GameSummary, mode: Mode): SeatPlan {
  const bot = game.bots.includes('easy') ? 'easy' : game.bots[0];
  return {
    kind: { bots: bot, solo: bot, hotseat: 'human', online: 'open' }[mode],
    name: '',
    picks: {},
  };
}

export function inMode(game: GameSummary, plan: Plan, mode: Mode): Plan {
  const { kind } = newSeat(game, mode);
  const seats = plan.seats.map((seat, index) => ({ ...seat, kind: index ? kind : 'human' }));
  const solo = soloOption(game);
  if (!solo) return { ...plan, seats };
  const opponent =
    mode === 'solo' ? solo.enum?.find((each) => each !== solo.default) : solo.default;
  const next = { ...plan, seats, options: { ...plan.options, [solo.name]: opponent } };
  if (mode !== 'solo') return next;

  // Whatever a solo game does not go with returns to its default.
  const last = Number(solo['x-plays-seat']);
  seats.length = last + 1;
  for (const [name] of clashesIn(game, optionsOf(game, next)).flat()) {
    const option = gameOptions(game).find((each) => each.name === name && name !== solo.name);
    if (option?.type === 'array') seats[last].picks = { ...seats[last].picks, [name]: '' };
    else if (option) next.options[name] = option.default;
  }
  return { ...next, shuffle: false, clock: 'none' };
}

export function startingPlan(game: GameSummary, name: string): Plan {
  const seats = Array.from({ length: playerRange(game).usual }, () => newSeat(game, 'bots'));
  seats[0] = { kind: 'human', name, picks: {} };
  const options = Object.fromEntries(gameOptions(game).map((one) => [one.name, one.default]));
  const last = structuredClone(lastPlans.value[game.name]);
  const clocks = { clock: 'none', minutes: 20, increment: 15, days: 2 } as const;
  const fresh = { seats, ...clocks, hints: false, shuffle: false };
  // Listing is never remembered: a stranger could take the seat meant for a friend.
  return { ...fresh, ...last, public: false, options: { ...options, ...last?.options } };
}

export function optionsOf(game: GameSummary, { seats, options }: Plan): Record<string, unknown> {
  const chosen = gameOptions(game).map(({ name, type }) => {
    if (type !== 'array') return [name, options[name]];
    const picks = seats.map((seat) => seat.picks[name] || null);
    return [name, picks.some(Boolean) ? picks : []];
  });
  return { players: seats.length, ...Object.fromEntries(chosen) };
}

function shuffled<T>(items: T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

export type ClockPlan = Pick<Plan, 'clock' | 'minutes' | 'increment' | 'days'>;

export function clockOf(plan: ClockPlan): NewTable['clock'] {
  const clocks = {
    none: null,
    budget: { kind: 'budget', seconds: plan.minutes * 60, increment: plan.increment },
    days: { kind: 'days', days: plan.days },
  } as const;
  return clocks[plan.clock];
}

export function requestOf(game: GameSummary, plan: Plan): NewTable {
  const seats = plan.shuffle ? shuffled(plan.seats) : plan.seats;
  const online = modeOf(game, plan) === 'online';
  // A member who plays alone at this screen is asked no name, and sits under the account's.
  const named = !me.account || seats.filter(({ kind }) => kind === 'human').length > 1;
  return {
    game: game.name,
    options: optionsOf(game, { ...plan, seats }),
    seats: seats.map(({ kind }) => kind),
    names: seats.map(({ kind, name }) => (named && kind === 'human' && name.trim()) || null),
    clock: clockOf(plan),
    public: online && plan.public,
    hints: !online || plan.hints,
  };
}
