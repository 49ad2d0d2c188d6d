/** Something that has just happened, and stays on the table until the player moves on. */
import { untrack } from 'svelte';
import type { Event } from '../model';
import type { Play } from '../play/play.svelte';

export class Lingering<T> {
  #found = $state.raw<T>();
  #attempts = $state(0);
  readonly #play: Play;

  /** `find` looks for it in each run of events. `first` is on the table to begin with. */
  constructor(play: Play, find: (events: Event[]) => T | undefined, first?: T) {
    this.#play = play;
    this.#found = first;
    const events = $derived(play.table.events);
    let opening = true;
    $effect(() => {
      const news = events;
      untrack(() => {
        const found = find(news);
        const jumped = !opening && (news.length === 0 || play.table.readOnly);
        if (found || jumped) [this.#found, this.#attempts] = [found, play.attempts];
        opening = false;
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
