/** What cards, places and pieces are called. */
import { t } from '$shell';
import { parsePiece, signed } from '../model';
import { parseSpot } from '../play/spots';
import type { Card, Components } from '../types';

export function cardName(components: Components, value: number | null | undefined): string {
  if (!value) return t('voltrine.card.hidden');
  return `${t(`voltrine.card.name.${components.cards[value - 1].name}`)} ${value}`;
}

/** Of a place or a spot: "Court 2", "Hand", "Gardens". */
export function placeName(place: string): string {
  const { zone, number } = parseSpot(place);
  if (zone === 'cell' || zone === 'gardens') return t('voltrine.zone.gardens');
  const name = t(`voltrine.zone.${zone}`);
  return number && zone !== 'hand' ? `${name} ${number}` : name;
}

export function pieceName(piece: string): string {
  const { kind, amount } = parsePiece(piece);
  const name = t(`voltrine.piece.${kind}.name`);
  if (kind === 'mask') return name;
  return `${name} ${kind === 'poison' ? signed(amount) : amount}`;
}

/** The pieces that a card wears, its Poisons as one. */
export function piecesOn(card: Pick<Card, 'poison' | 'disguise' | 'mask'>): string[] {
  return [
    ...(card.disguise ? [`disguise${card.disguise}`] : []),
    ...(card.poison ? [`poison${card.poison}`] : []),
    ...(card.mask ? ['mask'] : []),
  ];
}

/** Ascending values, with runs joined: "1–4, 6, 9–15". */
export function ranges(values: number[]): string {
  const runs: number[][] = [];
  for (const value of values) {
    const run = runs.at(-1);
    if (run?.at(-1) === value - 1) run.push(value);
    else runs.push([value]);
  }
  return runs
    .map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(', ')))
    .join(', ');
}
