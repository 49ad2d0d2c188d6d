/** Moving through the tree, by button or by key. */
import { attempt } from '../ui/overlays/toast.svelte';
import type { Analysis } from './analysis.svelte';
import * as tree from './tree.svelte';

export type Way = (place: tree.Place) => tree.Place;

export function leadsOn({ place }: Analysis, way: Way): boolean {
  const { turn, played } = way(place);
  return turn !== place.turn || played !== place.played;
}

export function go(analysis: Analysis, way: Way): void {
  if (leadsOn(analysis, way)) void attempt(() => analysis.goTo(way(analysis.place)));
}

/**
 * A game's table takes the focus, and then the arrows, once it hears a key. So these keys are kept
 * from it, unless the user has gone there by keyboard. Call this before the table is drawn.
 */
export function followKeys(analysis: Analysis): () => void {
  const ways: Record<string, Way> = {
    ArrowUp: tree.turnBack,
    ArrowLeft: tree.stepBack,
    ArrowRight: tree.stepOn,
    ArrowDown: tree.turnOn,
    Home: () => tree.endOf(analysis.root),
    End: ({ turn }) => tree.endOf(tree.mainLineFrom(turn).at(-1) ?? turn),
    v: tree.nextVariation,
  };
  let byKeyboard = false;

  function onkeydown(event: KeyboardEvent) {
    const [target, { key }] = [event.target as Element, event];
    if (key === 'Tab') byKeyboard = true;
    if (!Object.hasOwn(ways, key) || event.ctrlKey || event.metaKey || event.altKey) return;
    const typing = target.matches('textarea, select, input:not([type=radio], [type=checkbox])');
    const isFree = target.matches('body, aside button');
    const isTaken = target.closest('[data-choice]') || (byKeyboard && !isFree);
    if (typing || isTaken || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    go(analysis, ways[key]);
  }

  const listening = new AbortController();
  const how = { capture: true, signal: listening.signal };
  addEventListener('keydown', onkeydown, how);
  addEventListener('pointerdown', () => (byKeyboard = false), how);
  return () => listening.abort();
}
