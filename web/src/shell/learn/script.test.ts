import { expect, test } from 'vitest';
import { advance, matches, pointers } from './script';

const step = { text: '', play: ['pick:*', 'craft:poison+2', 'end'], allow: ['peek'] };

test('only the star is special in a pattern', () => {
  expect(matches('craft:poison+2', 'craft:poison+2')).toBe(true);
  expect(matches('a.c', 'abc')).toBe(false);
  expect(matches('pick:*', 'pick:hand1')).toBe(true);
  expect(matches('pick', 'pick:hand1')).toBe(false);
});

test('a step takes its actions in order, with side steps anywhere', () => {
  expect(advance(step, 0, ['pick:1', 'peek', 'craft:poison+2'])).toBe(2);
  expect(advance(step, 0, ['end'])).toBeNull();
  expect(advance(step, 2, ['end', 'end'])).toBeNull();
});

test('a step points at a legal action, then at what follows', () => {
  expect(pointers(step, 0, ['end', 'pick:2'])).toEqual(['pick:2', 'craft:poison+2', 'end']);
  expect(pointers(step, 0, [])).toEqual([]);
});
