/** A walk along the lines of one opening. */
import type { StudyPosition } from '../api/types';
import type { Kit } from '../catalogue/catalogue';
import type { Shapes, Wording } from '../contract';
import type { TableEvent } from '../session/events';
import { eventsOf, wordingAt, type Playable } from '../study/board.svelte';
import { playOn } from '../study/requests';
import { SEAT, seatNames, type Opening } from './book';

interface Place {
  line: number;
  /** How many turns have been played. */
  turn: number;
}

const actionsTo = ({ turns }: Opening, { line, turn }: Place) =>
  turns[line].slice(0, turn).flatMap(({ actions }) => actions);

const reach = (opening: Opening, place: Place) =>
  playOn(opening.position, actionsTo(opening, place), { viewer: SEAT });

export class Tour implements Playable {
  now: StudyPosition;
  /** What the board shows, and what was last asked for. */
  shown: Place;
  wanted: Place;
  events = $state.raw<TableEvent[]>([]);
  readonly kit: Kit;
  readonly wording: Wording<Shapes>;
  readonly canUndo = false;

  static async open(opening: Opening, line: number, turn: number): Promise<Tour> {
    return new Tour(opening, { line, turn }, await reach(opening, { line, turn }));
  }

  private constructor(
    readonly opening: Opening,
    place: Place,
    now: StudyPosition,
  ) {
    this.kit = opening.book.kit;
    this.now = $state.raw(now);
    this.shown = $state.raw(place);
    this.wanted = $state.raw(place);
    this.wording = $derived(wordingAt(this.now, this.kit, seatNames()));
  }

  get busy(): boolean {
    return this.wanted !== this.shown;
  }

  get log(): TableEvent[] {
    return eventsOf(this.now.steps);
  }

  get actions(): string[] {
    return actionsTo(this.opening, this.shown);
  }

  /** Of requests that overlap, only the last counts. Pieces slide only over a single turn. */
  async go(change: Partial<Place>): Promise<void> {
    const place = { ...this.wanted, ...change };
    if (place.turn < 0 || place.turn > this.opening.book.rounds) return;
    this.wanted = place;
    try {
      const now = await reach(this.opening, place);
      if (this.wanted !== place) return;
      const isNext = place.line === this.shown.line && place.turn === this.shown.turn + 1;
      this.events = isNext ? eventsOf(now.steps.slice(this.now.steps.length)) : [];
      this.now = now;
      this.shown = place;
    } finally {
      if (this.wanted === place) this.wanted = this.shown;
    }
  }

  /** Its board is only read. */
  async play(): Promise<void> {}
  async undo(): Promise<void> {}
}
