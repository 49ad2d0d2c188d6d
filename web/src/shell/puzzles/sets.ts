/** The puzzles on offer, and which to do next. */
import { api, ApiError } from '../api/client';
import type { PuzzleEntry, PuzzleSet } from '../api/types';
import { Stored } from '../browser/stored.svelte';

export const DIFFICULTIES = ['easy', 'medium', 'hard'];

/** What the list shows. An empty theme or difficulty means any. */
export interface Filter {
  theme: string;
  difficulty: string;
}

const chosen = new Stored('puzzles', { game: '', theme: '', difficulty: '' });

export const puzzleAddress = (game: string, id: string) => `/puzzles/${game}/${id}`;

export const isSolved = ({ standing }: PuzzleEntry) =>
  standing === 'solved' || standing === 'helped';

export const loadSets = () => api<PuzzleSet[]>('GET', '/puzzles');

/** With no game named, the one that was last looked at. */
export function setOf(sets: PuzzleSet[], game?: string): PuzzleSet {
  const found = sets.find((set) => set.game === (game ?? chosen.value.game));
  if (!found && game) throw new ApiError(404, 'no_page');
  return found ?? sets[0];
}

export function filterFor({ game }: PuzzleSet): Filter {
  const { theme, difficulty } = chosen.value;
  return { theme: chosen.value.game === game ? theme : '', difficulty };
}

export function choose(set: PuzzleSet, change: Partial<Filter> = {}): void {
  chosen.update({ game: set.game, ...filterFor(set), ...change });
}

export function matching(puzzles: PuzzleEntry[], { theme, difficulty }: Filter): PuzzleEntry[] {
  return puzzles.filter(
    (one) => (!theme || one.theme === theme) && (!difficulty || one.difficulty === difficulty),
  );
}

/** The first unsolved one after `id`, going round; of the filter's kind while any is left. */
export function following(puzzles: PuzzleEntry[], filter: Filter, id?: string) {
  const at = puzzles.findIndex((one) => one.id === id);
  const others = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))];
  const open = others.filter((one) => !isSolved(one));
  return matching(open, filter).at(0) ?? open.at(0);
}
