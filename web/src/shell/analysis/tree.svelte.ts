/** A tree of turns. Of those that follow one turn, the first is the main line. */
import type { LineTurn, StudyTurn } from '../api/types';

export class Turn {
  /** A whole turn with the other seats' answers, or the start of one. The root has none. */
  actions = $state.raw<string[]>([]);
  note = $state('');
  children = $state.raw<Turn[]>([]);
  /** What the server says of it, once asked. Null if it cannot be played. */
  told = $state.raw<LineTurn | null>();
  /** Once it is told: its round, or its own number where the board counts turns. */
  number = $state(0);

  constructor(readonly parent: Turn | null = null) {}

  add(actions: string[], note = ''): Turn {
    const child = new Turn(this);
    [child.actions, child.note] = [actions, note];
    this.children = [...this.children, child];
    return child;
  }

  rewrite(actions: string[]): void {
    this.actions = actions;
    this.told = undefined;
  }

  remove(): void {
    if (this.parent) this.parent.children = this.parent.children.filter((one) => one !== this);
  }
}

/** Where the board stands: so many of a turn's actions have been `played`. Only at the root, none. */
export interface Place {
  turn: Turn;
  played: number;
}

export const endOf = (turn: Turn): Place => ({ turn, played: turn.actions.length });

/** The turn and all that follow it, each before its own continuations. */
export const allFrom = (turn: Turn): Turn[] => [turn, ...turn.children.flatMap(allFrom)];

export function mainLineFrom(first: Turn | undefined): Turn[] {
  const line = [];
  for (let turn = first; turn; turn = turn.children.at(0)) line.push(turn);
  return line;
}

/** The turns from the root, which is left out, to this one. */
export function pathTo(last: Turn): Turn[] {
  const path = [];
  for (let turn = last; turn.parent; turn = turn.parent) path.push(turn);
  return path.reverse();
}

export function actionsTo({ turn, played }: Place): string[] {
  return pathTo(turn).flatMap((one) => (one === turn ? one.actions.slice(0, played) : one.actions));
}

export const startsWith = (actions: string[], start: string[]) =>
  start.every((action, index) => action === actions[index]);

export function stepBack({ turn, played }: Place): Place {
  return played > 1 ? { turn, played: played - 1 } : endOf(turn.parent ?? turn);
}

export function stepOn(place: Place): Place {
  const { turn, played } = place;
  if (played < turn.actions.length) return { turn, played: played + 1 };
  return turn.children.length ? { turn: turn.children[0], played: 1 } : place;
}

export const turnBack = ({ turn }: Place): Place => endOf(turn.parent ?? turn);
export const turnOn = (place: Place): Place => endOf(stepOn(place).turn);

/** The turn that could have been played in place of this one, round and round. */
export function nextVariation({ turn }: Place): Place {
  const rivals = turn.parent?.children ?? [turn];
  return endOf(rivals[(rivals.indexOf(turn) + 1) % rivals.length]);
}

/** Play an action: along a turn that is there already, or else onto a new one. */
export function grow({ turn, played }: Place, action: string, opensTurn: boolean): Place {
  const parent = opensTurn ? turn : (turn.parent ?? turn);
  const actions = [...(opensTurn ? [] : turn.actions.slice(0, played)), action];
  const rivals = opensTurn ? parent.children : [turn, ...parent.children];
  const known = rivals.find((one) => startsWith(one.actions, actions));
  if (known) return { turn: known, played: actions.length };
  if (opensTurn || played < turn.actions.length) return endOf(parent.add(actions));
  turn.rewrite(actions);
  return endOf(turn);
}

/** The turn at which the line to this one last left the main line. */
export const branchOf = (turn: Turn): Turn | undefined =>
  pathTo(turn).findLast((one) => one.parent?.children[0] !== one);

/** Make its variation the main line of the turn that it branches from. */
export function promote(turn: Turn): void {
  const branch = branchOf(turn);
  const parent = branch?.parent;
  if (parent) parent.children = [branch, ...parent.children.filter((one) => one !== branch)];
}

export function listed(root: Turn): StudyTurn[] {
  const turns = allFrom(root).slice(1);
  return turns.map(({ parent, actions, note }) => ({
    after: parent && parent !== root ? turns.indexOf(parent) : null,
    actions,
    ...(note && { note }),
  }));
}

export function planted(turns: StudyTurn[], note = ''): Turn {
  const root = new Turn();
  root.note = note;
  const grown: Turn[] = [];
  for (const { after, actions, note } of turns) {
    grown.push((after === null ? root : grown[after]).add(actions, note));
  }
  return root;
}
