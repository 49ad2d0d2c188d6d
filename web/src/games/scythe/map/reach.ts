/** Where a press picks up which of a hex's units. */
import type { PlacedGroup } from './crowd';
import { centreOf, HEX_HEIGHT, HEX_WIDTH } from './geometry';

export interface Reach<T> {
  /** An SVG path: an upright strip of the hex. */
  shape: string;
  /** Several, if a strip for each would be too narrow to hit. */
  units: T[];
}

const SMALLEST_TARGET = 24;
const INSET = 0.94;
const HALF_WIDTH = (HEX_WIDTH / 2) * INSET;

export const middleOf = ({ points }: PlacedGroup) =>
  (points[0].x + points[points.length - 1].x) / 2;

function strip(hex: string, left: number, right: number): string {
  const centre = centreOf(hex);
  const stops = [left, ...(left < centre.x && centre.x < right ? [centre.x] : []), right];
  const edge = (side: number) =>
    stops.map((x) => {
      const reach = (HEX_HEIGHT / 2) * INSET * (1 - Math.abs(x - centre.x) / HALF_WIDTH / 2);
      return `${x} ${centre.y + side * reach}`;
    });
  return `M${[...edge(-1), ...edge(1).reverse()].join('L')}z`;
}

/** Shares a hex among its units, which are given from left to right, for a map at this scale. */
export function shareHex<T extends { group: PlacedGroup }>(units: T[], scale: number): Reach<T>[] {
  const { hex } = units[0].group;
  const { x } = centreOf(hex);
  const between = units.slice(1).map(({ group }, at) => {
    const before = units[at].group.points;
    return (before[before.length - 1].x + group.points[0].x) / 2;
  });
  const bounds = [x - HALF_WIDTH, ...between, x + HALF_WIDTH];
  if (units.some((_, at) => (bounds[at + 1] - bounds[at]) * scale < SMALLEST_TARGET))
    return [{ shape: strip(hex, x - HALF_WIDTH, x + HALF_WIDTH), units }];
  return units.map((unit, at) => ({
    shape: strip(hex, bounds[at], bounds[at + 1]),
    units: [unit],
  }));
}
