/** Analyses as this browser keeps them, so that a reload loses nothing. */
import type { Study } from '../api/types';
import { Stored } from '../browser/stored.svelte';

export interface Draft {
  study: Study;
  /** What to call the seats. A saved study names nobody. */
  names?: string[];
  /** The study on the server that this one began as. */
  saved?: { id: string; revision: number; mine: boolean };
  /** Whether it holds work that is saved nowhere else. */
  changed: boolean;
  at: number;
}

/** Where the board stood: a turn's place in the tree's list, and how far into it. */
export interface Bookmark {
  turn: number;
  played: number;
  open: boolean;
}

const MOST_DRAFTS = 12;
/** Browsers give a site about five million bytes, and store two for each character. */
const MOST_CHARACTERS = 1_500_000;

const kept = new Stored<{ drafts: Record<string, Draft> }>('analyses', { drafts: {} });
// Apart, so that looking through an analysis in one tab never overwrites work in another.
const marks = new Stored<{ places: Record<string, Bookmark> }>('analysis-places', { places: {} });

const entryOf = <T>(record: Record<string, T>, id: string) =>
  Object.hasOwn(record, id) ? record[id] : undefined;

export const draftOf = (id: string) => entryOf(kept.value.drafts, id);
export const bookmarkOf = (id: string) => entryOf(marks.value.places, id);

export const unsavedDrafts = () =>
  Object.entries(kept.value.drafts)
    .filter(([, draft]) => draft.changed)
    .sort(([, a], [, b]) => b.at - a.at);

export const addressOf = (id: string, { saved }: Pick<Draft, 'saved'>) =>
  `/analysis/${saved ? 'saved' : 'draft'}/${id}`;

export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return [...words].map((word) => word.toString(36)).join('');
}

/** To make room, those with no work in them go first, and then the oldest. */
export function keepDraft(id: string, draft: Omit<Draft, 'at'>): void {
  const others = Object.entries(kept.value.drafts)
    .filter(([other]) => other !== id)
    .sort(([, a], [, b]) => Number(b.changed) - Number(a.changed) || b.at - a.at);
  const all = [[id, { ...draft, at: Date.now() / 1000 }] as const, ...others].slice(0, MOST_DRAFTS);
  while (all.length > 1 && JSON.stringify(all).length > MOST_CHARACTERS) all.pop();
  kept.update({ drafts: Object.fromEntries(all) });
}

export function forgetDraft(id: string): void {
  const others = Object.entries(kept.value.drafts).filter(([other]) => other !== id);
  kept.update({ drafts: Object.fromEntries(others) });
}

export function keepBookmark(id: string, bookmark: Bookmark): void {
  const others = Object.entries(marks.value.places).filter(([other]) => draftOf(other));
  marks.update({ places: { ...Object.fromEntries(others), [id]: bookmark } });
}
