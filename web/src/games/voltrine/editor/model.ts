/** The cards of a draft, by the spots that the table knows them by: `0:court1`, or `cell3`. */
import type { Drafting as AnyDrafting, EditorProps } from '$shell';
import type { Row } from '../model';
import type { CardDraft, Components, Draft, Finding, Outline, SideDraft } from '../types';

export type { CardDraft, Draft, Finding, SideDraft };
export interface Shapes {
  components: Components;
  draft: Draft;
  outline: Outline;
  finding: Finding;
}
export type Drafting = AnyDrafting<Shapes>;
export type Props = EditorProps<Shapes>;
export interface PartProps extends Drafting {
  change: Props['change'];
}

export const range = (count: number) => [...Array(count).keys()];
export const toggled = <T>(list: T[], item: T) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

export function locate(spot: string) {
  const [, seat, zone, number] = /^(?:(\d):)?([a-z]+)(\d*)$/.exec(spot) ?? [];
  return {
    seat: Number(seat),
    zone: zone as Row | 'hand' | 'hero' | 'cell',
    slot: Number(number) - 1,
  };
}

export function spotsOf({ seat, place, spots }: Finding): string[] {
  return spots ?? (!place ? [] : [seat === undefined ? place : `${seat}:${place}`]);
}

const plain = (value: number | null, up: boolean): CardDraft => ({
  value,
  up,
  seen: false,
  poison: 0,
  disguise: null,
  mask: false,
  ruled_out: [],
});

export function cardAt(draft: Draft, spot: string): CardDraft | null {
  const { seat, zone, slot } = locate(spot);
  if (zone === 'cell') return draft.gardens[slot] ? plain(draft.gardens[slot], true) : null;
  return zone === 'hero' ? draft.sides[seat].hero : (draft.sides[seat][zone][slot] ?? null);
}

/** A hand has no gaps. */
export function putCard(draft: Draft, spot: string, card: CardDraft | null): void {
  const { seat, zone, slot } = locate(spot);
  if (zone === 'cell') draft.gardens[slot] = card?.value ?? null;
  else if (zone === 'hero') draft.sides[seat].hero = card;
  else if (zone === 'hand') draft.sides[seat].hand.splice(slot, 1, ...(card ? [card] : []));
  else draft.sides[seat][zone][slot] = card;
}

/** A card that is newly named lies the way that such cards mostly do; a press turns it over. */
export function nameCard(draft: Draft, spot: string, value: number | null): void {
  const { seat, zone } = locate(spot);
  const old = cardAt(draft, spot) ?? plain(null, false);
  const up = seat !== draft.viewer || zone === 'walls';
  const facing = value === null ? { up: false, seen: false } : old.value === null ? { up } : {};
  putCard(draft, spot, { ...old, ...facing, value });
}
