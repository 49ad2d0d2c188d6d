import { expect, test, vi } from 'vitest';
import type { GameSummary } from '../api/types';
import { clashesIn, obstacleTo, switchesNeeded } from './clashes';

vi.mock('../i18n/i18n.svelte', () => ({}));

const forbid = (properties: object) => ({ not: { properties } });
const game = {
  options: {
    allOf: [
      forbid({ sides: { contains: { enum: ['green'] } }, extra: { enum: [false] } }),
      forbid({ sides: { prefixItems: [{}, { enum: ['red'] }] }, solo: { enum: [true] } }),
      forbid({ extra: { enum: [true] }, short: { enum: [true] } }),
    ],
  },
} as unknown as GameSummary;
const options = { sides: [], extra: false, solo: true };

test('an obstacle is the other half of a forbidden combination', () => {
  expect(clashesIn(game, options)).toEqual([]);
  const short = { ...options, short: true };
  expect(obstacleTo(game, short, ['sides', [null, 'green']])).toEqual(['extra', false]);
  expect(obstacleTo(game, { sides: ['green'] }, ['extra', false])).toEqual(['sides', 'green']);
});

test('a switch that a choice needs is no obstacle, if it can be turned on', () => {
  expect(obstacleTo(game, options, ['sides', [null, 'green']])).toBeUndefined();
  expect(switchesNeeded(game, { ...options, sides: ['green'] })).toEqual(['extra']);
  expect(switchesNeeded(game, options)).toEqual([]);
});

test('a rule about one seat leaves the others free', () => {
  expect(obstacleTo(game, options, ['sides', ['red']])).toBeUndefined();
  expect(obstacleTo(game, options, ['sides', [null, 'red']])).toEqual(['solo', true]);
});
