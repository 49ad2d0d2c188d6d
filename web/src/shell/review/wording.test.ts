import { expect, test } from 'vitest';
import type { RetryVerdict, ReviewedTurn } from '../api/types';
import { gradeOf, lostFrom, wordLuck } from './wording';

const verdict = (loss: number, mistake: boolean, better: object | null = {}) =>
  ({ loss, mistake, better }) as RetryVerdict;

test('a second try is graded against the best turn and against the first', () => {
  expect(gradeOf(verdict(1, false, null), 15)).toBe('best');
  expect(gradeOf(verdict(4, false), 15)).toBe('good');
  expect(gradeOf(verdict(10, true), 15)).toBe('better');
  expect(gradeOf(verdict(14, true), 15)).toBe('same');
  expect(gradeOf(verdict(7, false), 9)).toBe('same');
  expect(gradeOf(verdict(25, true), 15)).toBe('worse');
});

test('luck has a sign unless it rounds to nothing', () => {
  expect([12.4, -7.6, -0.3].map(wordLuck)).toEqual(['+12', '−8', '0']);
});

test('a game counts as lost only from where it stayed so', () => {
  const turns = (...chances: (number | null)[]) =>
    chances.map((chance, index) => ({ index, seat: 0, chance }) as ReviewedTurn);
  expect(lostFrom(turns(0.5, 0.1, 0.4, 0.1, null, 0.05, 0.02), 0)?.index).toBe(3);
  expect(lostFrom(turns(0.5, 0.1, 0.05), 0)).toBeUndefined();
  expect(lostFrom(turns(0.1, 0.1, 0.1), 1)).toBeUndefined();
});
