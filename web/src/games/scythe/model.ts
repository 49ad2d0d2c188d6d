/** Short names for the engine's shapes, and the few lists that the table draws in a fixed order. */
import type { Wording as AnyWording } from '$shell';
import type { Components, Event, Explanation, View } from './types';

export type { Components, Event, Explanation, View };
export interface Scythe {
  view: View;
  components: Components;
  event: Event;
  explanation: Explanation;
}
export type Wording = AnyWording<Scythe>;

export type Amounts = Record<string, number>;
export type SeatView = View['seats'][number];
export type Task = View['tasks'][number];
export type ObjectiveView = NonNullable<SeatView['objectives']>[number];
export type Hold = NonNullable<View['turn']['hold']>;
export type Terrain = Components['territories'][number]['terrain'];
export type Mat = Components['mats'][number];
export type Column = Mat['columns'][number];
export type Faction = Components['factions'][number];
export type Triumph = SeatView['stars'][number];
export type Track = View['triumph_track'];
export type EventOf<Kind> = Extract<Event, { kind: Kind }>;

export const RESOURCES = ['food', 'wood', 'metal', 'oil'] as const;
export const ASSETS = ['power', 'coins', 'popularity', 'combat_cards'] as const;
/** Decisions whose benefit has been paid for, so that `done` throws it away. */
export const PAID_FOR = [
  'upgrade',
  'deploy',
  'build',
  'enlist',
  'resources',
  'worker',
  'peek',
  'transfer',
];

function find<T>(list: T[], matches: (item: T) => boolean, wanted: string | number): T {
  const found = list.find(matches);
  if (!found) throw new Error(`Scythe has no component ${wanted}`);
  return found;
}

export const byId = <T extends { id: string }>(list: T[], id: string) =>
  find(list, (item) => item.id === id, id);
export const byNumber = <T extends { number: number }>(list: T[], number: number) =>
  find(list, (item) => item.number === number, number);

export const range = (count: number) => Array.from({ length: count }, (_, index) => index);
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
/** Amounts without their zeros. */
export const some = (amounts: Amounts): Amounts =>
  Object.fromEntries(Object.entries(amounts).filter(([, count]) => count > 0));

/** The faction that a seat plays: none while the auction runs. */
export function factionOf(view: View, seat: number): string | null {
  return view.auction ? null : view.seats[seat].faction;
}

/** The pairs on offer at an auction. */
export const pairsOf = ({ seats }: View) =>
  seats.flatMap(({ faction, mat }) => (mat ? [{ faction, mat }] : []));
