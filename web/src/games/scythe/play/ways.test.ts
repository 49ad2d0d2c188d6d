import { expect, test } from 'vitest';
import type { Explanation } from '../model';
import { waysOnward } from './ways';

const plain: Explanation = { legal: true };
const leadingTo = (onward: Record<string, Explanation>): Explanation => ({ ...plain, onward });
const leads = (...of: Parameters<typeof waysOnward>) =>
  Object.entries(waysOnward(...of)).map(([action, { lead }]) => [...lead, action].join(' '));

test('a unit can be picked up before its section is', () => {
  const then = { 'top:move': leadingTo({ 'unit:mech:D3': plain }) };
  expect(leads('turn', { 'section:move': { ...plain, then } })).toEqual([
    'section:move top:move unit:mech:D3',
  ]);
});

test('a unit under way stops for whatever comes after it', () => {
  const done = leadingTo({ 'unit:worker:B5': plain, done: leadingTo({ end_turn: plain }) });
  expect(leads('step', { done })).toEqual(['done unit:worker:B5', 'done done end_turn']);
});

test('no shortcut gives up a top action, or something that was paid for', () => {
  const bottom = leadingTo({ 'unit:mech:D3': plain });
  expect(leads('turn', { bottom })).toHaveLength(1);
  expect(leads('turn', { bottom: { ...bottom, effects: ['forgoes_actions'] } })).toEqual([]);
  expect(leads('deploy', { done: leadingTo({ end_turn: plain }) })).toEqual([]);
});
