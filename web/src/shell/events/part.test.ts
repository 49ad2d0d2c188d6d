import { expect, test } from 'vitest';
import type { EventDetail } from '../api/types';
import { partOf } from './part';

const reached = { Ana: 2, Bo: 1, Cy: 1, Dee: 1 };
const pairings = [
  { players: ['Ana', 'Bo'], outcome: 'played' },
  { players: ['Cy', 'Dee'], outcome: null },
];
const event = (kind: string) =>
  ({
    plan: { kind },
    round: 1,
    rounds: [{ pairings }, { pairings: [] }],
    standings: [
      ...Object.entries(reached).map(([name, reached]) => ({
        name,
        reached,
        withdrawn: name === 'Dee',
      })),
      { name: null, reached: 0, withdrawn: true },
    ],
  }) as unknown as EventDetail;
const parts = (kind: string) =>
  [...Object.keys(reached), 'Eve', null].map((member) => partOf(event(kind), member));

test('a knockout tells who is through, out and still playing', () => {
  expect(parts('knockout')).toEqual(['through', 'out', 'in', 'withdrawn', null, null]);
});

test('nobody is knocked out of a Swiss', () => {
  expect(parts('swiss')).toEqual(['in', 'in', 'in', 'withdrawn', null, null]);
});
