/** A tree of turns on a board. The server keeps nothing, so each place is played up to afresh. */
import { tick } from 'svelte';
import { api, ApiError } from '../api/client';
import type { Study, StudyPosition, ToldLine } from '../api/types';
import { loadKit, type Kit } from '../catalogue/catalogue';
import type { Shapes, Wording } from '../contract';
import type { TableEvent } from '../session/events';
import { eventsOf, narrate, wordingAt, type Playable } from '../study/board.svelte';
import { ACTIONS_AT_ONCE, playOn, type Position } from '../study/requests';
import type { Bookmark } from './drafts';
import * as tree from './tree.svelte';
import type { Place, Turn } from './tree.svelte';

const MOST_TURNS = 1000;
/** The log reaches back about so many actions. */
const LOGGED = 40;

/** What a gesture did to the tree, so that Undo can take it out again. */
interface Gesture {
  from: Place;
  /** How many actions that turn had before. */
  length: number;
  added: Turn[];
}

export class Analysis implements Playable {
  /** The place asked for. `now` follows once the server has answered. */
  place: Place;
  now: StudyPosition;
  events = $state.raw<TableEvent[]>([]);
  log = $state.raw<TableEvent[]>([]);
  open = $state(false);
  busy = $state(false);
  readonly kit: Kit;
  readonly root: Turn;
  readonly start: Position;
  readonly guessed: boolean;
  /** Of a position with guesses: the seat whose cards were known. */
  readonly viewer: number | null;
  /** The start is shown as `viewer` sees it, until the user agrees to play on guesses. */
  #guessing = false;
  readonly wording: Wording<Shapes>;
  /** Called after each change to the tree. */
  onchange = () => {};
  readonly #firstTurn: number | undefined;
  #shown: { place: Place; open: boolean };
  #gestures: Gesture[] = [];
  #requests = 0;
  #telling = false;

  static async open(study: Study, names?: string[], bookmark?: Bookmark): Promise<Analysis> {
    const now = await playOn(study.position, [], { viewer: study.viewer ?? 'mover' });
    const analysis = new Analysis(await loadKit(now.game), study, now, names);
    if (bookmark) {
      const turn = tree.allFrom(analysis.root).at(bookmark.turn) ?? analysis.root;
      const played = Math.min(Math.max(bookmark.played, 1), turn.actions.length);
      // A line that can no longer be played leaves the board at the start.
      await analysis.goTo({ turn, played }, bookmark.open).catch((error) => {
        if (!(error instanceof ApiError && error.status === 422)) throw error;
      });
    }
    void analysis.#tell();
    return analysis;
  }

  private constructor(kit: Kit, study: Study, now: StudyPosition, names?: string[]) {
    this.kit = kit;
    this.root = tree.planted(study.turns ?? [], study.note);
    this.start = study.position;
    this.#firstTurn = kit.module.turnNumber?.(now.view);
    this.guessed = study.guessed ?? false;
    this.viewer = study.viewer ?? null;
    this.place = $state.raw(tree.endOf(this.root));
    this.#shown = { place: this.place, open: false };
    this.now = $state.raw(now);
    this.wording = $derived(wordingAt(this.now, kit, names));
  }

  get canUndo(): boolean {
    return this.place.turn !== this.root;
  }

  get bookmark(): Bookmark {
    const { turn, played } = this.place;
    return { turn: tree.allFrom(this.root).indexOf(turn), played, open: this.open };
  }

  /** Whether the board shows a seat that is waiting for another. */
  get isWaiting(): boolean {
    return this.now.player !== null && this.now.seat !== this.now.player;
  }

  /** Go on for the seat that must decide, with the cards that it was dealt. */
  guess(): Promise<void> {
    this.#guessing = true;
    return this.goTo(this.place);
  }

  study(title: string): Study {
    const { start: position, guessed, viewer, root } = this;
    const turns = tree.listed(root);
    return {
      format: 'warcourt-study',
      version: 1,
      title,
      position,
      guessed,
      viewer,
      note: root.note,
      turns,
    };
  }

  async goTo(place: Place, open = this.open): Promise<void> {
    this.#gestures = [];
    await this.#show(place, open);
  }

  /** Each action is played for whichever seat must decide. */
  async play(actions: string[]): Promise<void> {
    const [from, before] = [this.place, tree.allFrom(this.root)];
    if (before.length > MOST_TURNS) throw new ApiError(413, 'too_many_turns');
    await this.#show(from, this.open, actions, ({ steps }) => {
      const { length } = from.turn.actions;
      let place = from;
      for (let index = steps.length - actions.length; index < steps.length; index++) {
        place = tree.grow(place, steps[index].action, steps[index - 1]?.starts_turn ?? true);
      }
      const added = tree.pathTo(place.turn).filter((turn) => !before.includes(turn));
      this.#gestures.push({ from, length, added });
      if (added.length || length !== from.turn.actions.length) this.#changed();
      return place;
    });
  }

  /** What has just been played leaves the tree again. Anything older stays, and is stepped over. */
  async undo(): Promise<void> {
    const gesture = this.#gestures.at(-1);
    if (!gesture) return this.goTo(tree.stepBack(this.place));
    const { from, length, added } = gesture;
    await this.#show(from, this.open, [], () => {
      this.#gestures.pop();
      for (const turn of added) turn.remove();
      const hasGrown = length < from.turn.actions.length;
      if (hasGrown) from.turn.rewrite(from.turn.actions.slice(0, length));
      if (hasGrown || added.length) this.#changed();
      return from;
    });
  }

  annotate(note: string): void {
    this.place.turn.note = note;
    this.#gestures = [];
    this.#changed();
  }

  promote(): void {
    tree.promote(this.place.turn);
    this.#changed();
  }

  /** With all that follows it. */
  async remove(turn: Turn): Promise<void> {
    this.#gestures = [];
    const before = tree.turnBack(tree.endOf(turn));
    await this.#show(before, this.open, [], () => {
      turn.remove();
      this.#changed();
      return before;
    });
  }

  #changed(): void {
    this.onchange();
    void this.#tell();
  }

  /** Of requests that overlap, only the last counts. `edit` may change the tree, and the place. */
  async #show(
    wanted: Place,
    open: boolean,
    more: string[] = [],
    edit?: (now: StudyPosition) => Place,
  ): Promise<void> {
    const request = ++this.#requests;
    [this.place, this.open, this.busy] = [wanted, open, true];
    try {
      const { position, actions } = this.#wayTo(wanted);
      const atStart = wanted.turn === this.root && !more.length;
      const viewer = (atStart && !open && !this.#guessing ? this.viewer : null) ?? 'mover';
      const now = await playOn(position, [...actions, ...more], { viewer, open });
      if (request !== this.#requests) return;
      const before = tree.actionsTo(this.#shown.place);
      const place = edit?.(now) ?? wanted;
      const line = tree.actionsTo(place);
      const onward = tree.startsWith(line, before) ? line.length - before.length : 0;
      const isJump = !onward || onward > Math.max(1, more.length);
      this.events = isJump ? [] : eventsOf(now.steps.slice(-onward));
      [this.now, this.log, this.#shown] = [now, eventsOf(now.steps), { place, open }];
      narrate(this);
    } finally {
      if (request === this.#requests) {
        [this.place, this.open, this.busy] = [this.#shown.place, this.#shown.open, false];
      }
    }
    await tick();
    void this.#tell();
  }

  #positionAfter(turn: Turn): Position | undefined {
    return turn === this.root ? this.start : turn.told?.position;
  }

  /** A known position some way back, and the actions from there. */
  #wayTo({ turn, played }: Place): { position: Position; actions: string[] } {
    const actions = turn.actions.slice(0, played);
    for (let earlier = turn.parent; earlier; earlier = earlier.parent) {
      const position = this.#positionAfter(earlier);
      if (position && actions.length >= LOGGED) return { position, actions };
      actions.unshift(...earlier.actions);
    }
    return { position: this.start, actions };
  }

  /** Ask about every turn that has no words yet, a line at a time. */
  async #tell(): Promise<void> {
    if (this.#telling) return;
    this.#telling = true;
    try {
      while (await this.#tellLine());
    } catch {
      // The words are asked for again after the next step.
    }
    this.#telling = false;
  }

  async #tellLine(): Promise<boolean> {
    const positionBefore = ({ parent }: Turn) => parent && this.#positionAfter(parent);
    const first = tree
      .allFrom(this.root)
      .find((one) => one.told === undefined && positionBefore(one));
    if (!first) return false;
    let count = 0;
    const line = tree
      .mainLineFrom(first)
      .filter((turn) => (count += turn.actions.length) <= ACTIONS_AT_ONCE || turn === first);
    const body = { position: positionBefore(first), turns: line.map((turn) => turn.actions) };
    const { turns } = await api<ToldLine>('POST', '/study/tell', { body });
    for (const [index, turn] of line.entries()) {
      if (turn.actions !== body.turns[index]) continue;
      turn.told = turns.at(index) ?? null;
      turn.number = this.#numberOf(turn);
    }
    return true;
  }

  /** Round 0 is the set-up. */
  #numberOf({ parent, told }: Turn): number {
    if (!parent || !told?.round) return 0;
    if (this.#firstTurn === undefined) return told.round;
    return parent === this.root ? this.#firstTurn : parent.number + 1;
  }
}
