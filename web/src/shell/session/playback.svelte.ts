/** Shows what the server sends at a pace that can be followed. */
import { extendLog, type TableEvent } from './events';

/** A position, and the events that led to it. */
export interface Beat {
  seq: number;
  view: unknown;
  player: number | null;
  events: TableEvent[];
}

export interface Pacing {
  /** Whether the move that follows `before` is the viewer's own. Those never wait. */
  isOwn(before: Beat): boolean;
  /** How many milliseconds a beat stays before another seat's move replaces it. */
  pause(beat: Beat): number;
  /** Whether a beat stays until `goOn` is called. */
  halts?(beat: Beat): boolean;
  onshow(beat: Beat): void;
}

export class Playback {
  shown: Beat;
  log: TableEvent[];
  /** Whether moves are still waiting to be shown. */
  behind = $state(false);
  #halting = $state(false);

  readonly #pacing: Pacing;
  #queue: Beat[] = [];
  #heldUntil = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(start: Beat, pacing: Pacing) {
    this.#pacing = pacing;
    this.shown = $state.raw({ ...start, events: [] });
    this.log = $state.raw(extendLog([], start.events));
  }

  /** Milliseconds until the beat on screen has had its time. */
  get hold(): number {
    return Math.max(0, this.#heldUntil - Date.now());
  }

  /** Whether the moves that wait will not be shown until `goOn`. */
  get halted(): boolean {
    return this.behind && this.#halting;
  }

  /** `delay` keeps what is on screen there for at least that many milliseconds. */
  add(beats: Beat[], delay = 0): void {
    this.#heldUntil = Math.max(this.#heldUntil, Date.now() + delay);
    this.#queue.push(...beats);
    this.#advance();
  }

  skip(): void {
    this.#show(this.#queue.splice(0));
    this.goOn();
  }

  goOn(): void {
    this.#halting = false;
    this.#heldUntil = 0;
    this.#advance();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #advance(): void {
    this.stop();
    const due: Beat[] = [];
    while (this.#queue.length && !this.#halting) {
      const own = this.#pacing.isOwn(due.at(-1) ?? this.shown);
      if (!own && this.hold > 0) break;
      const [beat] = this.#queue.splice(0, 1);
      due.push(beat);
      this.#halting = this.#pacing.halts?.(beat) ?? false;
      this.#heldUntil = Date.now() + this.#pacing.pause(beat);
    }
    this.#show(due);
    this.behind = this.#queue.length > 0;
    if (this.behind && !this.#halting) this.#timer = setTimeout(() => this.#advance(), this.hold);
  }

  /** Beats that fall due together become one, so that no event goes unseen. */
  #show(beats: Beat[]): void {
    const last = beats.at(-1);
    if (!last) return;
    this.shown = { ...last, events: beats.flatMap((beat) => beat.events) };
    this.log = extendLog(this.log, this.shown.events);
    this.#pacing.onshow(this.shown);
  }
}

/** The beats of an answer that come after `seq`. The last is always the answer's own position. */
export function beatsAfter(seq: number, latest: Beat, frames: Omit<Beat, 'events'>[]): Beat[] {
  const positions = [...frames.filter((frame) => frame.seq < latest.seq), latest].filter(
    (position) => position.seq > seq,
  );
  return positions.map((position, index) => {
    const from = positions[index - 1]?.seq ?? seq;
    const events = latest.events.filter((event) => from < event.seq && event.seq <= position.seq);
    return { ...position, events };
  });
}
