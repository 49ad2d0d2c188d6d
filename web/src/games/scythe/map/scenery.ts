/** The drawing on each kind of terrain, varied a little from hex to hex. */
import type { Terrain } from '../model';

export interface Stroke {
  d: string;
  fill: string;
  stroke: string;
}
interface Look {
  ground: string;
  /** What a worker makes there. */
  yields?: string;
  spots: number[][];
  motif: (x: number, y: number, size: number) => Stroke[];
}

const paint = (d: string, fill: string, stroke = 'none'): Stroke => ({ d, fill, stroke });
const pen = (d: string, stroke: string): Stroke => ({ d, fill: 'none', stroke });

/** A polygon from offsets to (x, y), at a scale. */
function shape(x: number, y: number, size: number, offsets: number[]): string {
  return `M${offsets.map((value, index) => ((index % 2 ? y : x) + value * size).toFixed(1)).join(' ')}z`;
}

const pine = (x: number, y: number, size: number) => [
  pen(`M${x} ${y}v4`, '#4d5a38'),
  paint(
    shape(
      x,
      y,
      size,
      [0, -24, 6, -14, 3, -14, 8, -6, 5, -6, 10, 0, -10, 0, -5, -6, -8, -6, -3, -14, -6, -14],
    ),
    '#6f8c55',
    '#4d6140',
  ),
  paint(shape(x, y, size, [0, -24, 6, -14, 3, -14, 8, -6, 5, -6, 10, 0, 0, 0]), '#59774a'),
];

const peak = (x: number, y: number, size: number) => [
  paint(
    shape(x, y, size, [-27, 0, -13, -19, -9, -17, 0, -34, 11, -17, 15, -19, 27, 0]),
    '#bdb6ab',
    '#756d63',
  ),
  paint(shape(x, y, size, [0, -34, 11, -17, 15, -19, 27, 0, 6, 0, -1, -11, 3, -19]), '#8e867c'),
  paint(shape(x, y, size, [0, -34, 6, -24, 2, -26, -1, -21, -3, -25, -6, -23]), '#f3f0e8'),
];

const field = (x: number, y: number, size: number) => [
  paint(
    shape(x, y, 1, [-24, 9, -14, -9, 24, -9, 14, 9]),
    size > 1 ? '#e9d68f' : '#cdb35e',
    '#ad9145',
  ),
  pen(
    size > 1
      ? [-16, -9, -2, 5].map((dx) => `M${x + dx} ${y + 9}l10-18`).join('')
      : [-4.5, 0, 4.5].map((dy) => `M${x - 19 - dy * 0.55} ${y + dy}h38`).join(''),
    '#ad9145',
  ),
];

const house = (x: number, y: number, size: number) => [
  paint(
    shape(x, y, size, [-13, 0, -13, -10, -7, -18, -1, -10, 13, -10, 13, 0]),
    '#ecd9bb',
    '#8a5f48',
  ),
  paint(shape(x, y, size, [-7, -18, 8, -18, 15, -9, 0, -9]), '#a95f45', '#7d4a36'),
  paint(
    shape(x, y, size, [-9, 0, -9, -7, -5, -7, -5, 0]) +
      shape(x, y, size, [4, -3, 4, -6, 8, -6, 8, -3]),
    '#8a5f48',
  ),
];

const drift = (x: number, y: number) => [
  paint(`M${x - 21} ${y}q9-11 19-5q10-7 23 5z`, '#fafcfb'),
  pen(`M${x - 21} ${y}q9-11 19-5q10-7 23 5M${x + 3} ${y + 7}l-2-5m4 5v-6m2 6l2-5`, '#9aadb2'),
];

const derrick = (x: number, y: number) => [
  pen(
    `M${x - 8} ${y}l6-30h4l6 30M${x - 8} ${y}l14-10h-12l10-10h-8l6-10M${x - 11} ${y}h22`,
    '#6c7c84',
  ),
];

const wave = (x: number, y: number) => [pen(`M${x - 14} ${y}q3.5-5 7 0t7 0t7 0t7 0`, '#cfe5e6')];

const works = (x: number, y: number) => [
  paint(`M${x - 27} ${y - 66}q-7-9 4-11q4-9 15-4q12-5 16 4q-8 5-17 3q-8 7-18 8z`, '#b9aebd'),
  paint(
    shape(x, y, 1, [-34, -20, -32, -63, -25, -63, -23, -20]) +
      shape(x, y, 1, [24, -20, 26, -56, 32, -56, 34, -20]),
    '#4c4052',
    '#2f2735',
  ),
  paint(
    shape(
      x,
      y,
      1,
      [
        -48, 0, -48, -24, -32, -34, -32, -24, -16, -34, -16, -46, 0, -56, 16, -46, 16, -24, 32, -34,
        32, -24, 48, -34, 48, 0,
      ],
    ),
    '#5d5065',
    '#2f2735',
  ),
  paint(
    [-41, -29, 23, 35].map((dx) => `M${x + dx} ${y - 17}h6v9h-6z`).join('') +
      `M${x - 7} ${y}v-14a7 7 0 0 1 14 0v14zM${x - 5} ${y - 37}a5 5 0 1 0 10 0a5 5 0 1 0-10 0`,
    '#f0c465',
  ),
];

// prettier-ignore
export const LOOKS: Record<Terrain, Look> = {
  forest: {
    ground: '#9db078', yields: 'wood', motif: pine,
    spots: [[-24, -16], [25, -15], [-47, -3], [0, -4], [47, -2], [-27, 11], [26, 12], [-48, 25], [-3, 23], [47, 25], [-22, 38], [20, 38]],
  },
  mountain: { ground: '#aaa398', yields: 'metal', motif: peak, spots: [[-29, 4], [29, 5], [0, 16], [-27, 33], [25, 34]] },
  farm: { ground: '#dcc673', yields: 'food', motif: field, spots: [[-23, -17], [23, -17], [-33, 5], [29, 5], [-22, 27], [22, 27]] },
  village: { ground: '#d3a582', yields: 'worker', motif: house, spots: [[-34, -7], [33, -8], [-1, 4], [-37, 24], [37, 23], [0, 35]] },
  tundra: {
    ground: '#dde5e4', yields: 'oil', spots: [[-33, -12], [32, -12], [0, 12], [-33, 22], [34, 19], [0, 36]],
    motif: (x, y) => (Math.abs(x) < 8 && y < 20 ? derrick(x, y) : drift(x, y)),
  },
  lake: { ground: '#6fa3b5', motif: wave, spots: [[0, -34], [-32, -17], [28, -15], [-4, 0], [-36, 15], [35, 12], [4, 28]] },
  factory: { ground: '#93849b', motif: works, spots: [[0, 28]] },
};

/** The strokes of one hex. The same hex always looks the same. */
export function sceneryOf(terrain: Terrain, hex: string): Stroke[] {
  let seed = hex.charCodeAt(0) * 131 + hex.charCodeAt(1) * 977;
  const jitter = () => (seed = (seed * 16807) % 2147483647) / 2147483647 - 0.5;
  const { spots, motif } = LOOKS[terrain];
  return spots.flatMap(([x, y]) =>
    motif(Math.round(x + jitter() * 6), Math.round(y + jitter() * 4), 1 + jitter() * 0.3),
  );
}
