import { expect, test } from 'vitest';
import { placeArmies } from './crowd';
import { shareHex } from './reach';

const army = { faction: 'nordic', character: 'E4', mechs: ['E4'], workers: ['E4'], structures: {} };
const units = placeArmies([army]).map((group) => ({ group }));
const kinds = (scale: number) =>
  shareHex(units, scale).map((reach) => reach.units.map(({ group }) => group.kind).join(' '));

test('units share one target only where their own would be under 24 px', () => {
  expect(kinds(0.7)).toEqual(['character', 'mech', 'worker']);
  expect(kinds(0.3)).toEqual(['character mech worker']);
});
