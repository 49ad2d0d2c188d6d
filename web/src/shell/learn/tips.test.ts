import { expect, test } from 'vitest';
import { Adviser } from './tips';

const TIPS = [
  { text: 'move', action: 'unit:*' },
  { text: 'star', event: 'star' },
];

function advising() {
  const adviser = new Adviser(TIPS);
  return (moves: number, actions: string[], events: string[] = []) =>
    adviser.tipFor({ moves, actions, events })?.text;
}

test('a tip goes with its action, and does not come back', () => {
  const tipAt = advising();
  expect(tipAt(0, ['unit:worker'])).toBe('move');
  expect(tipAt(1, ['unit:mech', 'done'])).toBe('move');
  expect(tipAt(2, ['end_turn'])).toBeUndefined();
  expect(tipAt(3, ['unit:worker'])).toBeUndefined();
});

test('a tip about an event outlasts the other side’s turn, but not the next move', () => {
  const tipAt = advising();
  expect(tipAt(4, [], ['star'])).toBe('star');
  expect(tipAt(4, ['end_turn'], ['turn'])).toBe('star');
  expect(tipAt(5, ['end_turn'])).toBeUndefined();
});
