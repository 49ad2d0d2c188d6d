/** Lays out the pieces on each hex so that they stay readable however many there are. */
import type { Amounts, SeatView } from '../model';
import { centreOf, type Point } from './geometry';

export type Army = Pick<SeatView, 'faction' | 'character' | 'mechs' | 'workers' | 'structures'>;

/** Pieces of one kind and owner on one hex. */
export interface Group {
  hex: string;
  seat: number;
  faction: string;
  /** "character", "mech", "worker" or a structure. */
  kind: string;
  ids: string[];
}

export interface PlacedGroup extends Group {
  /** The centre of each piece, in the order of `ids`. */
  points: Point[];
  size: number;
  /** Whether they stand so close that a number must say how many there are. */
  stacked: boolean;
}

const ROW_WIDTH = 128;
const SIZES: Record<string, number> = { character: 57, mech: 48, worker: 37 };
const STRUCTURE_SIZE = 40;
/** How much of its square a silhouette fills, from side to side. */
const SLIMNESS: Record<string, number> = { character: 0.72, monument: 0.72, mill: 0.8 };

export const isUnit = (kind: string) => kind in SIZES;
export const kindOf = (unit: string) => unit.replace(/\d+$/, '');

export function countUnits(units: string[]): Amounts {
  const counts: Amounts = {};
  for (const kind of units.map(kindOf)) counts[kind] = (counts[kind] ?? 0) + 1;
  return counts;
}

const sizeOf = (kind: string) => SIZES[kind] ?? STRUCTURE_SIZE;
const widthOf = (kind: string) => sizeOf(kind) * (SLIMNESS[kind] ?? 0.92);

/** Every piece of an army that is on the map, as [id, hex]. */
export function piecesOf(army: Army): [string, string][] {
  const pieces: [string, string | null | undefined][] = [
    ...Object.entries(army.structures),
    ['character', army.character],
    ...army.mechs.map((hex, slot): [string, string | null] => [`mech${slot + 1}`, hex]),
    ...army.workers.map((hex, slot): [string, string] => [`worker${slot + 1}`, hex]),
  ];
  return pieces.filter((piece): piece is [string, string] => Boolean(piece[1]));
}

export type Forces = Army & Pick<SeatView, 'flags' | 'traps'>;

export const tokensOf = (seats: Forces[]) =>
  seats.flatMap(({ faction, flags, traps }) => [
    ...flags.map((hex) => ({ hex, faction, name: 'flag' })),
    ...traps.map(({ hex, armed }) => ({ hex, faction, name: armed ? 'trap' : 'sprung' })),
  ]);

export function groupsOf(armies: Army[]): Group[] {
  const groups = new Map<string, Group>();
  armies.forEach((army, seat) => {
    for (const [id, hex] of piecesOf(army)) {
      const kind = kindOf(id);
      const key = `${hex} ${seat} ${kind}`;
      if (!groups.has(key)) groups.set(key, { hex, seat, faction: army.faction, kind, ids: [] });
      groups.get(key)?.ids.push(id);
    }
  });
  return [...groups.values()];
}

/** One row, standing on `baseline`: side by side if there is room, else in stacks, else smaller. */
function placeRow(groups: Group[], baseline: number, largest: number): PlacedGroup[] {
  const span = ({ kind, ids }: Group, overlap: number) =>
    widthOf(kind) * (1 + (ids.length > 3 ? 0.2 : overlap * (ids.length - 1)));
  const total = (overlap: number) => groups.reduce((sum, group) => sum + span(group, overlap), 0);
  const overlap = [1, 0.7].find((step) => total(step) * largest <= ROW_WIDTH) ?? 0.1;
  const scale = Math.min(largest, ROW_WIDTH / total(overlap));
  const centre = centreOf(groups[0].hex);
  let left = centre.x - (total(overlap) * scale) / 2;

  return groups.map((group) => {
    const count = group.ids.length;
    const [size, width] = [sizeOf(group.kind) * scale, widthOf(group.kind) * scale];
    const extent = span(group, overlap) * scale;
    const gap = count > 1 ? (extent - width) / (count - 1) : 0;
    const points = group.ids.map((_, index) => ({
      x: left + width / 2 + gap * index,
      y: centre.y + baseline - size / 2,
    }));
    left += extent;
    return { ...group, points, size, stacked: count > 1 && gap < width / 2 };
  });
}

/** Where two large armies meet, each has a row of its own. */
function placeHex(groups: Group[]): PlacedGroup[] {
  const sides = new Set(groups.filter(({ kind }) => isUnit(kind)).map(({ seat }) => seat));
  if (sides.size < 2 || groups.length <= 4) return placeRow(groups, 21, 1);
  const inFront = ({ seat, kind }: Group) => seat === Math.max(...sides) && isUnit(kind);
  const behind = groups.filter((group) => !inFront(group));
  return [...placeRow(behind, -8, 0.78), ...placeRow(groups.filter(inFront), 26, 0.78)];
}

export function placeArmies(armies: Army[]): PlacedGroup[] {
  const groups = groupsOf(armies);
  const hexes = new Set(groups.map(({ hex }) => hex));
  return [...hexes].flatMap((hex) => placeHex(groups.filter((group) => group.hex === hex)));
}
