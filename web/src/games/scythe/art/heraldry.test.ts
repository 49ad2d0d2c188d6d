import { expect, test } from 'vitest';
import { heraldryOf } from './heraldry';

const FACTIONS = ['nordic', 'rusviet', 'crimea', 'saxony', 'polania', 'albion', 'togawa'];
const PAIRS = FACTIONS.flatMap((one, at) => FACTIONS.slice(at + 1).map((other) => [one, other]));

// Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB.
// prettier-ignore
const EYES = {
  'full colour vision': [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deuteranopia: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  tritanopia: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
};
// prettier-ignore
const TO_XYZ = [[0.434, 0.376, 0.19], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];
/** In CIELAB, where about 2 is the least that an eye can notice. */
const PLAINLY_APART = 20;

const transform = (matrix: number[][], [a, b, c]: number[]) =>
  matrix.map(([x, y, z]) => Math.min(1, Math.max(0, x * a + y * b + z * c)));

function seen(colour: string, eye: number[][]): number[] {
  const linear = [1, 3, 5]
    .map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((value) => (value > 0.04045 ? ((value + 0.055) / 1.055) ** 2.4 : value / 12.92));
  const [x, y, z] = transform(TO_XYZ, transform(eye, linear)).map((value) =>
    value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

test.each(Object.entries(EYES))('the pieces of any two factions differ with %s', (_, eye) => {
  const alike = PAIRS.flatMap((pair) => {
    const [one, other] = pair.map((faction) => seen(heraldryOf(faction).colour, eye));
    const distance = Math.hypot(...one.map((value, axis) => value - other[axis]));
    return distance < PLAINLY_APART ? [`${pair.join(' and ')}: ${distance.toFixed(1)}`] : [];
  });
  expect(alike).toEqual([]);
});

test('each faction has an emblem of its own, so that colour is never the only sign', () => {
  const emblems = FACTIONS.map((faction) => heraldryOf(faction).emblem).filter(Boolean);
  expect(new Set(emblems).size).toBe(FACTIONS.length);
});
