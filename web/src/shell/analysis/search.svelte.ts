/** The best turns of the position on the board, looked for more deeply while it stays. */
import { api, ApiError } from '../api/client';
import type { BestTurns } from '../api/types';
import { Stored } from '../browser/stored.svelte';
import type { Position } from '../study/requests';

/** Someone who steps through a game has moved on by then. */
const SETTLE = 200;
const TRY_AGAIN_AFTER = 5000;
const REMEMBERED = 200;

export const searching = new Stored('best-turns', { on: true });

export class Search {
  found = $state.raw<BestTurns>();
  failure = $state.raw<unknown>();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- only `found` is shown
  readonly #known = new Map<string, BestTurns>();

  /** For an effect: searches until the returned function is called. */
  follow(position: Position, open: boolean): () => void {
    const key = JSON.stringify([open, position]);
    let [timer, stopped] = [0, false];

    const goOn = (delay: number) => {
      const known = (this.found = this.#known.get(key));
      if (known && known.depth === known.deepest) return;
      timer = window.setTimeout(deepen, delay, known ? known.depth + 1 : 0);
    };

    const deepen = async (depth: number) => {
      try {
        const body = { position, open, depth };
        this.#remember(key, await api<BestTurns>('POST', '/study/best', { body, patient: true }));
        if (stopped) return;
        this.failure = undefined;
        goOn(0);
      } catch (error) {
        if (stopped) return;
        this.failure = error;
        if (!(error instanceof ApiError && error.status === 422)) goOn(TRY_AGAIN_AFTER);
      }
    };

    goOn(SETTLE);
    return () => {
      stopped = true;
      clearTimeout(timer);
      this.found = this.failure = undefined;
    };
  }

  #remember(key: string, found: BestTurns): void {
    if (found.depth >= (this.#known.get(key)?.depth ?? 0)) this.#known.set(key, found);
    const [oldest] = this.#known.keys();
    if (this.#known.size > REMEMBERED) this.#known.delete(oldest);
  }
}
