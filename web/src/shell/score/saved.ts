/** The results of real tables that this browser keeps. */
import { Stored } from '../browser/stored.svelte';
import type { Finisher } from '../contract';

export interface Saved {
  id: string;
  game: string;
  /** In seconds since 1970. */
  at: number;
  players: Finisher[];
  /** Whether it has been sent to the club. */
  sent: boolean;
}

const MOST_KEPT = 200;
const kept = new Stored<{ results: Saved[] }>('real-results', { results: [] });

export const savedOf = (game: string) => kept.value.results.filter((one) => one.game === game);

export function forget(id: string): void {
  kept.update({ results: kept.value.results.filter((one) => one.id !== id) });
}

/** Saving a game again corrects it. */
export function save(result: Saved): void {
  const others = kept.value.results.filter(({ id }) => id !== result.id);
  const results = [result, ...others].sort((one, other) => other.at - one.at);
  kept.update({ results: results.slice(0, MOST_KEPT) });
}

export const inOrder = ({ players }: Pick<Saved, 'players'>) =>
  [...players].sort((one, other) => one.place - other.place);
