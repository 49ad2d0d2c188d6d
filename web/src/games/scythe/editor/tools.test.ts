import { expect, test } from 'vitest';
import type { Draft } from './model';
import { erase, place } from './tools';

const seat = (workers: string[]) => ({
  character: null,
  mechs: [null, null, null, null],
  workers,
  structures: {},
  flags: [],
  traps: [],
});
const table = () =>
  ({
    seats: [seat(['B5']), seat(['D7'])],
    resources: {},
    encounter_tokens: [],
  }) as unknown as Draft;

test('a single piece moves to a new place, and leaves from its own', () => {
  const draft = table();
  for (const hex of ['B5', 'B6']) place(draft, 0, 'mill', hex);
  expect(draft.seats[0].structures).toEqual({ mill: 'B6' });
  place(draft, 0, 'mill', 'B6');
  expect(draft.seats[0].structures).toEqual({});
});

test('the eraser takes the kind in hand first, and then anybody’s piece', () => {
  const draft = table();
  place(draft, 0, 'oil', 'D7');
  erase(draft, 0, 'oil', 'D7');
  expect([draft.resources.D7.oil, draft.seats[1].workers]).toEqual([0, ['D7']]);
  erase(draft, 0, 'oil', 'D7');
  expect(draft.seats[1].workers).toEqual([]);
});
