/* eslint-disable svelte/prefer-svelte-reactivity -- the address is replaced whole, never edited */

/** `visit` counts navigations, so that going to the same address starts its page afresh. */
export const route = $state({ path: location.pathname, visit: 0 });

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
  history.replaceState(null, '', address);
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
  addEventListener('popstate', arrive);
  addEventListener('click', follow);
}
