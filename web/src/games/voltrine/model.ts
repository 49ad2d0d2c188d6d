/** Short names for the parts of the generated types. */
import type { TableProps, Wording as ShellWording } from '$shell';
import type { CardFace, Components, Event, Explanation, Side, View } from './types';

export interface Shapes {
  view: View;
  components: Components;
  event: Event;
  explanation: Explanation;
}
export type Props = TableProps<Shapes>;
export type Wording = ShellWording<Shapes>;
export type EventOf<Kind extends Event['kind']> = Extract<Event, { kind: Kind }>;

export type Group = CardFace['group'];
export type Decree = Side['decrees_used'][number];
export type ActionType = View['used'][number];
export type Row = 'court' | 'walls' | 'backstage';

export const GROUPS: Group[] = ['protagonist', 'protector', 'conspirator'];
export const DECREES: Decree[] = ['total_war', 'peace_treaty', 'infiltration'];
export const SEAT_COLORS = ['#f0c86e', '#7fd0dc'];

/** The zone that matches each predisposition. */
export const ROLE_OF: Record<Row, Group> = {
  court: 'protagonist',
  walls: 'protector',
  backstage: 'conspirator',
};

export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** `poison+2` is a Poison of 2, `disguise8` a Disguise of 8. */
export function parsePiece(piece: string) {
  const [, kind, amount] = /^([a-z]+)(.*)$/.exec(piece) ?? [];
  return { kind: kind as 'poison' | 'disguise' | 'mask', amount: Number(amount) };
}
