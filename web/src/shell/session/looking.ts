/** Whether anyone is in front of this page. The server tells of a turn only if nobody is. */

export const LEFT_ALONE_AFTER = 10 * 60_000;

/** Calls back on each change, until the signal aborts. Returns a way to ask. */
export function watchLooking(onchange: () => void, signal: AbortSignal): () => boolean {
  let looking = !document.hidden;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function set(now: boolean) {
    if (now === looking) return;
    looking = now;
    onchange();
  }

  function stir() {
    clearTimeout(timer);
    set(!document.hidden);
    if (looking) timer = setTimeout(set, LEFT_ALONE_AFTER, false);
  }

  for (const sign of ['visibilitychange', 'pointerdown', 'pointerover', 'keydown']) {
    document.addEventListener(sign, stir, { signal, capture: true, passive: true });
  }
  signal.addEventListener('abort', () => clearTimeout(timer));
  stir();
  return () => looking;
}
