/** A second try at a turn, from what its seat knew. */
import { api, tablePath } from '../api/client';
import type { RetryVerdict } from '../api/types';
import { Board } from '../study/board.svelte';
import { positionAt } from '../study/requests';
import type { Mistake } from './review.svelte';

export class Retry {
  verdict = $state.raw<RetryVerdict>();
  failure = $state.raw<unknown>();
  /** Whether the better turn is drawn on the board. */
  helped = $state(false);
  #asked = 0;

  static async open(table: string, mistake: Mistake, names: string[]): Promise<Retry> {
    const position = await positionAt(table, mistake.better.index);
    return new Retry(table, mistake, await Board.open(position, { viewer: mistake.seat, names }));
  }

  private constructor(
    readonly table: string,
    readonly mistake: Mistake,
    readonly board: Board,
  ) {}

  /** The turn is over, or another seat must answer. */
  get isPlayed(): boolean {
    const { now, steps } = this.board;
    return now.player !== this.mistake.seat || steps.some((step) => step.starts_turn);
  }

  async judge(): Promise<void> {
    if (!this.isPlayed) return;
    const asked = ++this.#asked;
    const actions = this.board.steps.map((step) => step.action);
    const call = { body: { index: this.mistake.better.index, actions }, patient: true };
    this.failure = undefined;
    try {
      const path = `${tablePath(this.table)}/review/retry`;
      const verdict = await api<RetryVerdict>('POST', path, call);
      if (asked === this.#asked) this.verdict = verdict;
    } catch (error) {
      if (asked === this.#asked) this.failure = error;
    }
  }

  async restart(helped: boolean): Promise<void> {
    await this.board.backTo(0);
    this.#asked++;
    this.verdict = this.failure = undefined;
    this.helped = helped;
  }
}
