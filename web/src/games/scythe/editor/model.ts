import type { Drafting as AnyDrafting, EditorProps } from '$shell';
import type { Components, Draft, Finding, Outline, SeatDraft } from '../types';

export type { Draft, Finding, Outline, SeatDraft };
export interface Shapes {
  components: Components;
  draft: Draft;
  outline: Outline;
  finding: Finding;
}
export type Drafting = AnyDrafting<Shapes>;
export type Props = EditorProps<Shapes>;

/** What each sheet gets: the whole draft, and the seat that is being entered. */
export interface SheetProps extends Drafting {
  seat: number;
  change: Props['change'];
}

export const factionAt = (draft: Draft, seat: number) => draft.options.factions[seat] ?? '';
export const armiesOf = (draft: Draft) =>
  draft.seats.map((entry, seat) => ({ ...entry, faction: factionAt(draft, seat) }));

export const toggled = <T>(list: T[], item: T) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

export function withoutOne<T>(list: T[], item: T): T[] {
  const place = list.lastIndexOf(item);
  return list.filter((_, index) => index !== place);
}

/** A deck's cards, and any others that were chosen under other options and must be able to go. */
export const offered = (deck: number[] = [], chosen: (number | null)[]) => [
  ...new Set([...deck, ...chosen.filter((card) => card !== null)]),
];
