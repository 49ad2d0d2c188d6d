import { expect, test } from 'vitest';
import { placeArmies, type Army } from './crowd';
import { centreOf, HEX_WIDTH } from './geometry';

const army = (faction: string, hex: string, mechs: number, workers: number): Army => ({
  faction,
  character: hex,
  mechs: Array(mechs).fill(hex),
  workers: Array(workers).fill(hex),
  structures: {},
});

test('two whole armies and a structure stay inside one hex, large enough to read', () => {
  const defender = { ...army('nordic', 'G4', 4, 8), structures: { mill: 'G4' } };
  const groups = placeArmies([defender, army('saxony', 'G4', 4, 8)]);
  expect(groups.flatMap(({ points }) => points)).toHaveLength(27);
  for (const { points, size, stacked, ids } of groups) {
    expect(size).toBeGreaterThan(20);
    expect(stacked).toBe(ids.length > 1);
    for (const { x } of points) {
      expect(Math.abs(x - centreOf('G4').x) + size / 2).toBeLessThan(HEX_WIDTH / 2);
    }
  }
});

test('a few pieces stand side by side, with no number to read', () => {
  const groups = placeArmies([army('crimea', 'B2', 0, 2)]);
  expect(groups.map(({ stacked }) => stacked)).toEqual([false, false]);
});
