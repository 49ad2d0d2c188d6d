/** Where the guide is open. Each place in it is an entry of the history, so Back stays in the guide. */
import { addStop, leaveStops, noteStop, onStop, stopDepth } from '../browser/router.svelte';

interface Place {
  section: string;
  query: string;
}

/** Null while the guide is shut. */
export const reading = $state<{ now: Place | null }>({ now: null });
/** Whether the guide is a page of its own, whose address names the section. */
let addressed = false;

/** The stops that the page had added before the guide opened. */
let stopsBelow = 0;

/** Open the guide of the game on screen, at one of its sections or at its start. */
export function openRule(section = ''): void {
  if (reading.now) noteStop($state.snapshot(reading.now));
  else stopsBelow = stopDepth();
  reading.now = { section, query: '' };
  addStop({ section, query: '' }, addressed ? `#${section}` : undefined);
}

export function closeGuide(): void {
  reading.now = null;
  leaveStops(stopsBelow);
}

/** For as long as a page can show the guide. With `section`, the page is the guide, open there. */
export function hostGuide(section?: string): () => void {
  addressed = section !== undefined;
  stopsBelow = 0;
  reading.now = section === undefined ? null : { section, query: '' };
  const stop = onStop((place) => (reading.now = (place as Place | undefined) ?? null));
  return () => {
    stop();
    reading.now = null;
  };
}
