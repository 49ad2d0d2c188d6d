/**
 * A spot is anything on the table that can be pressed: `own.hand1`, `foe.court2`, `own.reserve1`,
 * `own.workshop`, `own.tokens`, `own.total_war`, `cell5`, `gardens` or `deck`. `own` is the side
 * nearer the viewer.
 */
import type { Row } from '../model';
import type { Card, Side, View } from '../types';

export type Spot = string;
export type Half = 'own' | 'foe';

export const nearSeat = (view: View) => view.seat ?? 0;
export const seatOf = (view: View, half: Half) =>
  half === 'own' ? nearSeat(view) : 1 - nearSeat(view);
export const sideOf = (view: View, half: Half): Side => view.sides[seatOf(view, half)];

export function spotOf(view: View, seat: number, place: string): Spot {
  return `${seat === nearSeat(view) ? 'own' : 'foe'}.${place}`;
}

/** Takes a spot or a bare place. `number` counts from 1, and is 0 where there is none. */
export function parseSpot(spot: Spot) {
  const [, half, zone = '', digits = ''] = /^(?:(own|foe)\.)?(\D+)(\d*)$/.exec(spot) ?? [];
  return { half: half as Half | undefined, zone, number: Number(digits), place: zone + digits };
}

export function cardAt(view: View, spot: Spot): Card | null {
  const { half, zone, number } = parseSpot(spot);
  if (!half) return null;
  const side = sideOf(view, half);
  if (zone === 'hero') return side.hero;
  if (!['hand', 'court', 'walls', 'backstage'].includes(zone)) return null;
  return side[zone as Row | 'hand'][number - 1] ?? null;
}

export function holdsTwice(view: View, half: Half, value: number): boolean {
  const { hand, court, walls, backstage, hero } = sideOf(view, half);
  const cards = [...hand, ...court, ...walls, ...backstage, hero];
  return cards.filter((card) => card?.value === value).length > 1;
}

/** The value of the card on a spot, Gardens included, if the viewer knows it. */
export function valueAt(view: View, spot: Spot): number | null {
  const { zone, number } = parseSpot(spot);
  return zone === 'cell' ? view.gardens[number - 1] : (cardAt(view, spot)?.value ?? null);
}

export function elementOf(root: ParentNode, spot: Spot): HTMLElement | null {
  return root.querySelector(`[data-spot="${spot}"]`);
}
