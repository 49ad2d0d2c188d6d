import { expect, test } from 'vitest';
import type { PuzzleEntry } from '../api/types';
import { following } from './sets';

const puzzles: PuzzleEntry[] = [
  { id: 'a', theme: 'combat', difficulty: 'easy', standing: 'tried' },
  { id: 'b', theme: 'factory', difficulty: 'hard', standing: 'new' },
  { id: 'c', theme: 'combat', difficulty: 'easy', standing: 'helped' },
  { id: 'd', theme: 'combat', difficulty: 'hard', standing: 'new' },
];
const next = (theme: string, difficulty: string, id?: string) =>
  following(puzzles, { theme, difficulty }, id)?.id;

test('the next puzzle is an unsolved one of the chosen kind, going round', () => {
  expect(next('', '')).toBe('a');
  expect(next('combat', '', 'a')).toBe('d');
  expect(next('', 'easy', 'd')).toBe('a');
});

test('when that kind has run out it is any other, but never the same again', () => {
  expect(next('factory', '', 'b')).toBe('d');
  expect(following(puzzles.slice(1, 3), { theme: '', difficulty: '' }, 'b')).toBeUndefined();
});
