/** A finished game, stepped through. Its positions are fetched a page at a time. */
import { api, tablePath } from '../api/client';
import { loadKit, type Kit } from '../catalogue/catalogue';
import type { Replay, ReplayFrame, ReplayStep, TableAnswer } from '../api/types';
import { seatNames } from '../catalogue/names';
import { namesAmong, namesAt, standInsAt, type SeatChange } from '../catalogue/succession';
import type { Shapes, Wording } from '../contract';
import { t } from '../i18n/i18n.svelte';
import { isGameEvent, wordEvent, type TableEvent } from '../session/events';
import { peek } from '../session/session.svelte';
import { announce } from '../ui/announcer.svelte';
import { Retry } from './retry.svelte';
import { Review, type Mistake } from './review.svelte';

const PAGE = 50;

/** A seat's own view, a spectator's, or everything shown. */
export type Viewpoint = number | 'public' | 'open';

interface Shown {
  frame: ReplayFrame;
  viewpoint: Viewpoint;
  /** Empty after a jump, which the table should not animate. */
  events: TableEvent[];
  /** Whether it came from the step before, and not by a jump. */
  stepped?: boolean;
  /** The events that led here, from the page before this one on. */
  log: TableEvent[];
}

function fetchPage(table: string, viewpoint: Viewpoint, page: number): Promise<Replay> {
  const seat = typeof viewpoint === 'number' ? viewpoint : null;
  const query = { seat, open: viewpoint === 'open', start: page * PAGE, count: PAGE };
  return api<Replay>('GET', `${tablePath(table)}/replay`, { query });
}

const eventsOf = (frame: ReplayFrame) => frame.events as TableEvent[];

/** The round of each step or, given the first step's turn, its turn. Round 0 is the set-up. */
function countsOf(steps: ReplayStep[], firstTurn: number | undefined): number[] {
  if (firstTurn === undefined) return steps.map(({ round }) => round);
  let turn = firstTurn;
  return steps.map((step) => (step.index && step.round && step.starts_turn ? ++turn : turn));
}

export class Replayer {
  /** The step asked for. `shown` follows once its page is here. */
  index = $state(0);
  viewpoint = $state<Viewpoint>('open');
  shown: Shown;
  /** Whether the panel is open where it must be pulled up. */
  raised = $state(false);
  /** The mistake that the reader has asked to see, until they go elsewhere. */
  featured = $state.raw<Mistake>();
  retry = $state.raw<Retry>();
  readonly review: Review;
  readonly kit: Kit;
  readonly table: TableAnswer;
  readonly steps: ReplayStep[];
  /** What the game's board counts, and that count at each step. */
  readonly unit: 'round' | 'turn';
  readonly counts: number[];
  readonly #seatChanges: SeatChange[];
  readonly #pages: Record<string, Promise<Replay> | undefined> = {};

  static async open(id: string, index: number): Promise<Replayer> {
    const table = await peek(id);
    const [kit, first] = await Promise.all([loadKit(table.game), fetchPage(id, 'open', 0)]);
    const replayer = new Replayer(kit, table, first);
    await replayer.goTo(index);
    return replayer;
  }

  private constructor(kit: Kit, table: TableAnswer, first: Replay) {
    this.kit = kit;
    this.table = table;
    this.review = new Review(table);
    this.steps = first.steps;
    const turn = kit.module.turnNumber?.(first.frames[0].view);
    this.unit = turn === undefined ? 'round' : 'turn';
    this.counts = countsOf(first.steps, turn);
    this.#seatChanges = first.seat_changes.map(({ index, ...change }) => ({
      ...change,
      at: index,
    }));
    this.#pages['open/0'] = Promise.resolve(first);
    this.shown = $state.raw({ frame: first.frames[0], viewpoint: 'open', events: [], log: [] });
  }

  get last(): number {
    return this.steps.length - 1;
  }

  get wording(): Wording<Shapes> {
    const { frame, viewpoint } = this.shown;
    const seat = typeof viewpoint === 'number' ? viewpoint : null;
    return {
      view: frame.view,
      components: this.kit.components,
      names: this.namesAt(frame.index),
      seat,
    };
  }

  namesAt(index: number): string[] {
    return namesAt(index, seatNames(this.table.seats), this.#seatChanges);
  }

  /** A forfeit is the one step that has a seat and is no move. */
  standInsAt(at: number): number[] {
    return standInsAt(this.table.seats, (left) =>
      this.steps.some(({ index, seat, action }) => index <= at && seat === left && !action),
    );
  }

  /** The mistake that was made from the step on the board. */
  get mistake(): Mistake | undefined {
    return this.review.mistakeAt(this.shown.frame.index);
  }

  /** Goes round one player's mistakes: the reader's, unless another's is shown. */
  get nextMistake(): Mistake | undefined {
    const { review, index, featured } = this;
    const tour = review.mistakesOf(featured?.seat ?? review.seats[0]);
    return tour.find((one) => one !== featured && one.better.index >= index) ?? tour.at(0);
  }

  /** As its seat saw it, since it is judged by that. */
  async showMistake(mistake: Mistake): Promise<void> {
    await this.goTo(mistake.better.index, mistake.seat);
    if (this.mistake !== mistake) return;
    this.featured = mistake;
    this.raised = false;
  }

  leaveMistake(): void {
    this.featured = undefined;
  }

  async tryAgain(mistake: Mistake): Promise<void> {
    const names = this.namesAt(mistake.better.index);
    const [retry] = await Promise.all([
      Retry.open(this.table.id, mistake, names),
      this.showMistake(mistake),
    ]);
    this.retry = retry;
  }

  endRetry(): void {
    this.retry = undefined;
  }

  /** "Round 3" or "Turn 5", as the board says at that step. */
  when(index: number): string {
    return t('review.when', { unit: this.unit, count: this.counts[index] });
  }

  /** Without this, one decision of a turn would read as the whole of it. */
  momentOf(mistake: Mistake): string {
    const { index } = mistake.better;
    const isOwnTurn = this.review.turns.includes(mistake);
    const part = !isOwnTurn ? 'answer' : index > mistake.index ? 'midway' : 'start';
    return t('study.review.moment', { when: this.when(index), part });
  }

  /** The start of the next turn in a direction, or else that end of the game. */
  turn(direction: 1 | -1): number {
    const starts = this.steps.filter((step) => step.starts_turn).map((step) => step.index);
    return direction > 0
      ? (starts.find((index) => index > this.index) ?? this.last)
      : (starts.findLast((index) => index < this.index) ?? 0);
  }

  async goTo(wanted: number, viewpoint = this.viewpoint): Promise<void> {
    const index = Math.max(0, Math.min(this.last, Math.trunc(wanted) || 0));
    this.index = index;
    this.viewpoint = viewpoint;
    const page = Math.floor(index / PAGE);
    const pages = await Promise.all(
      (page ? [page - 1, page] : [page]).map((number) => this.#page(viewpoint, number)),
    );
    if (this.index !== index || this.viewpoint !== viewpoint) return;

    const frames = pages.flatMap((loaded) => loaded.frames).filter((frame) => frame.index <= index);
    const frame = frames[frames.length - 1];
    const from = this.shown.frame.index;
    const passed =
      viewpoint === this.shown.viewpoint ? frames.filter((one) => one.index > from) : [];
    if (index !== from) this.featured = undefined;
    const stepped = index === from + 1;
    const events = stepped ? eventsOf(frame).filter(isGameEvent) : [];
    this.shown = { frame, viewpoint, events, stepped, log: frames.flatMap(eventsOf) };
    if (passed.length < PAGE) announce(this.sentences(passed.flatMap(eventsOf)).join(' '));
  }

  sentences(events: TableEvent[]): string[] {
    const { wording, kit } = this;
    const namesAt = namesAmong(events, wording.names, this.standInsAt(this.shown.frame.index));
    return events.flatMap(
      (event, at) => wordEvent(event, kit.module, { ...wording, names: namesAt(at) }, events) ?? [],
    );
  }

  #page(viewpoint: Viewpoint, page: number): Promise<Replay> {
    const key = `${viewpoint}/${page}`;
    return (this.#pages[key] ??= fetchPage(this.table.id, viewpoint, page).catch((error) => {
      this.#pages[key] = undefined;
      throw error;
    }));
  }
}
