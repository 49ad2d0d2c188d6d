import { expect, test } from 'vitest';
import type { Event, View } from '../model';
import { openingOf } from './opening';

const view = { order: [2, 0, 1], round: 9, turn: { seat: 1 }, auction: null } as View;
const section: Event = { kind: 'section', seat: 0, section: 'move' };
const turn = (seat: number, round: number): Event => ({ kind: 'turn', seat, round });

test('the first turn is the one before the first that the log tells of', () => {
  expect(openingOf([section, turn(0, 1)], view)).toEqual(turn(2, 1));
  expect(openingOf([section, turn(2, 5)], view)).toEqual(turn(1, 4));
  expect(openingOf([section], view)).toEqual(turn(1, 9));
});

test('after an auction the log has its own', () => {
  const bid = { kind: 'bid', seat: 0, faction: 'nordic', mat: 'industrial', coins: 0 } as const;
  expect(openingOf([bid, turn(2, 1)], view)).toBeNull();
});
