/** Moving a unit: pick it up, choose its cargo, and point at where it goes. */
import { kindOf, piecesOf } from '../map/crowd';
import type { Amounts, Explanation, Hold } from '../model';
import { cargoIn, loadActions, without } from './cargo';
import { fits, type Offer } from './offer';
import type { Play } from './play.svelte';

interface Mover {
  kind: string;
  hex: string;
}

interface Marcher extends Mover {
  /** The action that picks it, while the engine has not been told yet. */
  pick?: string;
  /** Which unit it is, once the engine has been told. */
  id?: string;
}

export class March {
  readonly #play: Play;
  /** Cargo that the player chose, and for which unit on which hex. */
  #chosen = $state.raw<{ key: string; cargo: Amounts } | null>(null);

  constructor(play: Play) {
    this.#play = play;
  }

  get unit(): Marcher | null {
    const { task, held, table } = this.#play;
    if (held?.startsWith('unit:')) {
      const [, kind, hex] = held.split(':');
      return { kind, hex, pick: held };
    }
    if (task?.kind !== 'step') return null;
    const [, hex = ''] =
      piecesOf(table.view.seats[task.seat]).find(([id]) => id === task.detail) ?? [];
    return { kind: kindOf(task.detail), hex, id: task.detail };
  }

  /** What the engine says of the unit in hand, until it is told of it. */
  get #picked(): Explanation | undefined {
    const pick = this.unit?.pick;
    return pick ? this.#play.wayTo(pick)?.explanation : undefined;
  }

  #keyOf({ kind, hex }: Mover): string {
    return `${this.#play.gestures} ${kind} ${hex}`;
  }

  get #hold(): Hold | null | undefined {
    const { unit } = this;
    return unit && (unit.pick ? this.#picked?.hold : this.#play.table.view.turn.hold);
  }

  get available(): Amounts {
    return this.#hold?.loadable ?? {};
  }

  /** What the engine has been told to carry, or has loaded by itself. */
  get aboard(): Amounts {
    return this.#hold?.aboard ?? {};
  }

  get #choices(): Amounts {
    const { unit } = this;
    return unit && this.#chosen?.key === this.#keyOf(unit) ? this.#chosen.cargo : {};
  }

  /** The resources that nothing would guard once the unit and its passengers have left. */
  get #atStake(): Amounts {
    const { lost_if_left = {}, lost_with_workers } = this.#hold ?? {};
    const takesAll = ['worker', 'moved_worker'].every(
      (name) => (this.#choices[name] ?? 0) >= (this.available[name] ?? 0),
    );
    return (takesAll && lost_with_workers) || lost_if_left;
  }

  /** What is at stake comes along, unless the player has said otherwise. */
  get cargo(): Amounts {
    const wanted = { ...this.#atStake, ...this.#choices };
    return Object.fromEntries(
      Object.entries(this.available).map(([name, most]) => [
        name,
        Math.min(wanted[name] ?? 0, most),
      ]),
    );
  }

  get unguarded(): Amounts {
    return without(this.#atStake, this.cargo);
  }

  load(name: string, count: number): void {
    if (!this.unit) return;
    this.#chosen = { key: this.#keyOf(this.unit), cargo: { ...this.#choices, [name]: count } };
  }

  /** What a hint plays once the unit is picked. Null if it is not about this unit. */
  get #advice(): string[] | null {
    const { hint } = this.#play.table;
    const pick = this.unit?.pick;
    if (!pick) return this.unit && /^(load|to):/.test(hint[0] ?? '') ? hint : null;
    const picking = [...(this.#play.wayTo(pick)?.lead ?? []), pick];
    return picking.every((name, at) => fits(name, hint[at])) ? hint.slice(picking.length) : null;
  }

  /** How many of something a hint would carry. */
  advised(name: string): number | undefined {
    return this.#advice ? (cargoIn(this.#advice, this.available)[name] ?? 0) : undefined;
  }

  /** Every hex within reach, with the hexes stepped on to get there. */
  get routes(): Record<string, string[]> {
    const { unit } = this;
    if (unit?.pick) return this.#picked?.routes ?? {};
    const steps = unit ? this.#play.starting('to').map((action) => action.slice('to:'.length)) : [];
    return Object.fromEntries(steps.map((hex) => [hex, [hex]]));
  }

  /** What happens on a hex within reach, or why a neighbour is out of reach. */
  arrival(hex: string): Explanation | undefined {
    if (this.unit?.pick) return this.#picked?.arrivals?.[hex];
    return this.#play.table.explanations[`to:${hex}`];
  }

  offer(hex: string): Offer | null {
    const route = this.routes[hex];
    if (!route) return null;
    return {
      key: `to:${hex}`,
      hinted: this.#isAdvised(hex),
      final: this.arrival(hex)?.blocks_undo,
      press: () => void this.#go(route),
    };
  }

  #isAdvised(hex: string): boolean {
    const loaded = Object.entries(this.cargo).every(
      ([name, count]) => this.advised(name) === count,
    );
    return (
      loaded &&
      fits(
        `to:${hex}`,
        this.#advice?.find((action) => action.startsWith('to:')),
      )
    );
  }

  pickUp({ kind, hex }: Mover): Offer | null {
    return this.#play.hold(`unit:${kind}:${hex}`);
  }

  /** A route is one move, unless the engine may load cargo on the way: that is known only there. */
  async #go(route: string[]): Promise<void> {
    const { unit, cargo, available } = this;
    if (!unit) return;
    const { view } = this.#play.table;
    const carried = { ...cargo };
    for (const [name, count] of Object.entries(this.aboard))
      carried[name] = (carried[name] ?? 0) + count;
    const laden = Object.values(carried).some(Boolean);
    const leg = route.slice(
      0,
      route.findIndex((hex) => laden && this.arrival(hex)?.may_strand) + 1 || undefined,
    );
    const steps = leg.flatMap((hex, index) => [
      ...(index === 0
        ? loadActions(cargo, without(available, cargo))
        : loadActions(carried, view.resources[leg[index - 1]] ?? {})),
      `to:${hex}`,
    ]);
    const arrival = this.arrival(leg[leg.length - 1]);
    const picking = unit.pick ? [...(this.#play.wayTo(unit.pick)?.lead ?? []), unit.pick] : [];
    if (!(await this.#play.send([...picking, ...steps], arrival)) || !this.unit) return;

    // With a step left, it keeps its cargo unless the player changes it.
    this.#chosen = {
      key: this.#keyOf(this.unit),
      cargo: without(carried, this.aboard),
    };
    if (leg.length < route.length) await this.#go(route.slice(leg.length));
  }
}
