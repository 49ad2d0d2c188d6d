/** How long a combat's result stays on the table. */
import { untrack } from 'svelte';
import type { EventOf } from '../model';
import type { Play } from '../play/play.svelte';

type Result = EventOf<'combat_result'>;

const foughtBy = ({ attacker, defender }: Result, seat: number | null) =>
  seat === attacker.seat || seat === defender.seat;

/** Those who fought see it until they move on; others, for as long as its frame lasts. */
export class Outcome {
  #result = $state.raw<Result | null>(null);
  #attempts = $state(0);
  readonly #play: Play;

  get result(): Result | null {
    return this.#attempts === this.#play.attempts ? this.#result : null;
  }

  dismiss(): void {
    this.#result = null;
  }

  constructor(play: Play) {
    this.#play = play;
    const events = $derived(play.table.events);
    $effect(() => {
      const result = events.findLast((event) => event.kind === 'combat_result');
      untrack(() => {
        const { seat, readOnly } = play.table;
        if (result) {
          this.#result = result;
          this.#attempts = play.attempts;
        } else if (this.#result) {
          const jumped = readOnly || events.length === 0;
          if (jumped || !foughtBy(this.#result, seat)) this.#result = null;
        }
      });
    });
  }
}
