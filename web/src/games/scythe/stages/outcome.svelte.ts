/** How long a combat's result stays on the table. */
import { untrack } from 'svelte';
import type { EventOf, View } from '../model';
import type { Play } from '../play/play.svelte';

type Result = EventOf<'combat_result'>;

/** At one screen the table is drawn anew for the other side, who has not seen the result yet. */
let latest: { result: Result; position: string; viewer: number | null } | null = null;

const positionOf = ({ round, seats, combat_discards }: View) =>
  JSON.stringify([
    round,
    combat_discards,
    seats.map(({ faction, power, character, mechs }) => [faction, power, character, mechs]),
  ]);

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
    const { view, seat } = play.table;
    if (latest && latest.viewer !== seat && latest.position === positionOf(view)) {
      this.#result = foughtBy(latest.result, seat) ? latest.result : null;
    }
    latest = null;

    const events = $derived(play.table.events);
    let opening = true;
    $effect(() => {
      const result = events.findLast((event) => event.kind === 'combat_result');
      untrack(() => {
        const { view, seat, readOnly } = play.table;
        if (result) {
          this.#result = result;
          this.#attempts = play.attempts;
          latest = readOnly ? null : { result, position: positionOf(view), viewer: seat };
        } else if (this.#result && !opening) {
          const jumped = readOnly || events.length === 0;
          if (jumped || !foughtBy(this.#result, seat)) this.#result = null;
        }
        opening = false;
      });
    });
  }
}
