import { Stored } from '../browser/stored.svelte';

interface Progress {
  done?: boolean;
  /** The table of a guided game that is under way. */
  table?: string;
}

const stored = new Stored<Record<string, Progress | undefined>>('lessons', {});

export function progressOf(game: string, lesson: string): Progress {
  return stored.value[`${game}/${lesson}`] ?? {};
}

export function noteProgress(game: string, lesson: string, changes: Progress): void {
  stored.update({ [`${game}/${lesson}`]: { ...progressOf(game, lesson), ...changes } });
}
