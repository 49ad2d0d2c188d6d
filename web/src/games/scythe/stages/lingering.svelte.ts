/** Something that has just happened, and stays on the table until the player moves on. */
import { untrack } from 'svelte';
import type { Event } from '../model';
import type { Play } from '../play/play.svelte';

export class Lingering<T> {
  #found = $state.raw<T>();
  #attempts = $state(0);
  readonly #play: Play;

  /** `find` looks for it in each run of events. */
  constructor(play: Play, find: (events: Event[]) => T | undefined) {
    this.#play = play;
    const events = $derived(play.table.events);
    $effect(() => {
      const news = events;
      untrack(() => {
        const found = find(news);
        const jumped = news.length === 0 || play.table.readOnly;
        if (found || jumped) [this.#found, this.#attempts] = [found, play.attempts];
      });
    });
  }

  get shown(): T | undefined {
    return this.#attempts === this.#play.attempts ? this.#found : undefined;
  }

  dismiss(): void {
    this.#found = undefined;
  }
}
