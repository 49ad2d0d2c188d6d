/** A player's own try at an opening. The browser keeps it, so that it survives a reload. */
import { tick } from 'svelte';
import { ApiError } from '../api/client';
import type { Practice, StudyPosition, StudyStep } from '../api/types';
import { Stored } from '../browser/stored.svelte';
import type { Kit } from '../catalogue/catalogue';
import type { Shapes, Wording } from '../contract';
import type { TableEvent } from '../session/events';
import { eventsOf, narrate, wordingAt, type Playable } from '../study/board.svelte';
import { playOn } from '../study/requests';
import { practise, SEAT, seatNames, type Opening } from './book';

interface Progress {
  /** The player's actions, as each press played them. */
  gestures: string[][];
  practice: Practice;
  now: StudyPosition;
  steps: StudyStep[];
}

const SIGHT = { viewer: SEAT };
/** The gestures, by the opening's path. */
const kept = new Stored<Record<string, string[][]>>('openings', {});

async function replay(opening: Opening, line: number, gestures: string[][]): Promise<Progress> {
  const practice = await practise(opening, gestures.flat(), line);
  const now = await playOn(opening.position, practice.actions, SIGHT);
  return { gestures, practice, now, steps: now.steps };
}

export class Rehearsal implements Playable {
  events = $state.raw<TableEvent[]>([]);
  busy = $state(false);
  readonly kit: Kit;
  readonly wording: Wording<Shapes>;
  #progress: Progress;

  static async open(opening: Opening, line: number): Promise<Rehearsal> {
    const stored = kept.value[opening.path];
    const progress = await replay(opening, line, Array.isArray(stored) ? stored : []).catch(
      (error: unknown) => {
        // A try that a later version's rules refuse is begun again.
        if (error instanceof ApiError && error.status === 422) return replay(opening, line, []);
        throw error;
      },
    );
    return new Rehearsal(opening, line, progress);
  }

  private constructor(
    readonly opening: Opening,
    readonly line: number,
    progress: Progress,
  ) {
    this.kit = opening.book.kit;
    this.#progress = $state.raw(progress);
    this.wording = $derived(wordingAt(this.now, this.kit, seatNames()));
  }

  get now(): StudyPosition {
    return this.#progress.now;
  }

  get practice(): Practice {
    return this.#progress.practice;
  }

  get log(): TableEvent[] {
    return eventsOf(this.#progress.steps);
  }

  get canUndo(): boolean {
    return this.#progress.gestures.length > 0;
  }

  get actions(): string[] {
    return this.#progress.steps.map(({ action }) => action);
  }

  /** What is left of the book's turn, for as long as the player keeps to its order. */
  get hinted(): string[] {
    const { steps, practice } = this.#progress;
    const played = steps.slice(steps.findLastIndex((step) => step.starts_turn) + 1);
    const planned = practice.hint?.told.steps.flatMap(({ action }) => action ?? []) ?? [];
    const keepsToIt = played.every(({ action }, index) => action === planned[index]);
    return keepsToIt ? planned.slice(played.length) : [];
  }

  /** The end of a turn brings the other seats' turns with it. If an answer is lost, nothing is. */
  async play(actions: string[]): Promise<void> {
    await this.#change(async (before) => {
      const gestures = [...before.gestures, actions];
      const now = await playOn(before.now.position, actions, SIGHT);
      const after =
        now.player === SEAT && !now.steps.some((step) => step.starts_turn)
          ? { ...before, gestures, now, steps: [...before.steps, ...now.steps] }
          : await replay(this.opening, this.line, gestures);
      return [after, after.steps.slice(before.steps.length)];
    });
  }

  undo(): Promise<void> {
    return this.#keep(this.#progress.gestures.slice(0, -1));
  }

  restart(): Promise<void> {
    return this.#keep([]);
  }

  #keep(gestures: string[][]): Promise<void> {
    return this.#change(async () => [await replay(this.opening, this.line, gestures), []]);
  }

  async #change(step: (before: Progress) => Promise<[Progress, StudyStep[]]>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      const [progress, shown] = await step(this.#progress);
      this.#progress = progress;
      this.events = eventsOf(shown);
      kept.update({ [this.opening.path]: progress.gestures });
      narrate(this);
    } finally {
      this.busy = false;
    }
    await tick();
  }
}
