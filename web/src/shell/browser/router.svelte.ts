/* eslint-disable svelte/prefer-svelte-reactivity -- the address is replaced whole, never edited */

/** `visit` counts navigations, so that going to the same address starts its page afresh. */
export const route = $state({ path: location.pathname, visit: 0 });

/** An entry of the history within one visit, such as a section of the guide. */
interface Stop {
  visit: string;
  depth: number;
  place?: unknown;
}

const stopListeners = new Set<(place: unknown) => void>();
/** It differs after a reload too. */
const visitId = () => `${performance.timeOrigin} ${route.visit}`;
const thisStop = (): Stop | null => (history.state?.visit === visitId() ? history.state : null);

/** How many stops this visit has added, up to the present entry. */
export const stopDepth = (): number => thisStop()?.depth ?? 0;

/** Say what this entry of the history shows, for when Back or Forward returns to it. */
export function noteStop(place: unknown): void {
  history.replaceState({ visit: visitId(), depth: stopDepth(), place }, '');
}

/** Add an entry to the history, from which Back returns without starting the page afresh. */
export function addStop(place: unknown, address?: string): void {
  if (!thisStop()) noteStop(undefined);
  history.pushState({ visit: visitId(), depth: stopDepth() + 1, place }, '', address);
}

/** Go back to before the stops that this visit has added, but for the first `kept` of them. */
export function leaveStops(kept: number): void {
  if (stopDepth() > kept) history.go(kept - stopDepth());
}

/** Hear of each return to a stop, until the returned function is called. */
export function onStop(listener: (place: unknown) => void): () => void {
  stopListeners.add(listener);
  return () => void stopListeners.delete(listener);
}

function goneBack(): void {
  const stop = thisStop();
  if (stop) for (const listener of stopListeners) listener(stop.place);
  else arrive();
}

function arrive(): void {
  route.path = location.pathname;
  route.visit++;
}

export function navigate(address: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  scrollTo(0, 0);
  arrive();
}

export function queryValue(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

/** Secrets travel after the `#`, which no server or proxy sees. */
export function fragmentValue(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

/** Change the address bar without leaving the page. */
export function showAddress(address: string): void {
  history.replaceState(history.state, '', address);
}

function follow(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.origin !== location.origin) return;
  if (link.target || link.hasAttribute('download')) return;
  event.preventDefault();
  navigate(link.href);
}

export function startRouter(): void {
  addEventListener('popstate', goneBack);
  addEventListener('click', follow);
}
