/** Plays the Automa's turn scene by scene, while the rest of the table waits. */
import { untrack } from 'svelte';
import { pace, type TableProps } from '$shell';
import type { Event, Scythe, View } from '../model';
import { isScripted } from '../play/scripted';
import { scenesOf, type Deed, type Scene } from './scenes';

interface Turn {
  scenes: Scene[];
  /** The events that brought its latest scenes, and the first of those. */
  events: Event[];
  start: number;
}

const isDeed = (event: Event): event is Deed =>
  ['automa_card', 'automa_blocked', 'automa_move'].includes(event.kind);

/** A combat cuts a turn in two. The table after one is known only as it is now. */
function nextTurn(last: Turn | undefined, events: Event[], before: View, now: View) {
  if (events.length === 0) return undefined;
  const deeds = events.filter(isDeed);
  if (deeds.length === 0) return last;
  const drawn = deeds.findLastIndex(({ kind }) => kind === 'automa_card');
  const earlier = drawn < 0 ? (last?.scenes ?? []) : [];
  const moved = drawn !== 0 || events.some(({ kind }) => ['combat_result', 'step'].includes(kind));
  const scenes = scenesOf(deeds.slice(Math.max(drawn, 0)), moved ? now : before);
  return { scenes: [...earlier, ...scenes], events, start: earlier.length };
}

export class Recital {
  readonly #turn: Turn | undefined;
  #at: number;
  /** The table to draw: during a scene an earlier one, at which nothing can be played. */
  readonly table: TableProps<Scythe>;

  constructor(props: () => TableProps<Scythe>) {
    const events = $derived(props().events);
    let last: { view: View; turn?: Turn } = { view: props().view };
    this.#turn = $derived.by(() => {
      const view = untrack(() => props().view);
      last = { view, turn: nextTurn(last.turn, events, last.view, view) };
      return last.turn;
    });
    this.#at = $derived(
      this.#turn?.events === events && untrack(pace) > 0 ? this.#turn.start : Infinity,
    );
    this.table = $derived.by(() => {
      const { scene } = this;
      if (!scene) return props();
      const waiting = { actions: [], explanations: {}, hint: [] };
      return { ...props(), ...waiting, view: scene.view, player: scene.deed.seat };
    });

    $effect(() => {
      if (!this.scene) return;
      const timer = setTimeout(() => this.#at++, this.scene.time * (pace() || 1));
      return () => clearTimeout(timer);
    });

    // A hint that was asked for points at the table as it is now.
    const advised = $derived(
      props().hint.length > 0 && props().actions.length > 0 && !isScripted(props()),
    );
    $effect(() => {
      if (advised) this.skip();
    });

    // The log keeps pace: a move is written there once its unit has landed.
    $effect(() => {
      const { scene } = this;
      const at = scene ? events.indexOf(scene.deed) : -1;
      const untold = at < 0 ? undefined : events.at(scene?.lifted ? at : at + 1);
      return untold && untrack(props).withholding(untold);
    });
  }

  get scene(): Scene | undefined {
    return this.#turn?.scenes[this.#at];
  }

  /** What has been shown of its latest turn. Empty after a load or a jump. */
  get deeds(): Deed[] {
    return this.#turn?.scenes.slice(0, this.#at + 1).map(({ deed }) => deed) ?? [];
  }

  skip(): void {
    this.#at = Infinity;
  }

  repeat(): void {
    this.#at = 0;
  }
}
