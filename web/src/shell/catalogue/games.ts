/** Finds games by their folders, and loads each when it is first needed. */
import type { Component } from 'svelte';
import type { GameModule } from '../contract';
import { loadMessages } from '../i18n/i18n.svelte';

function byFolder<T>(files: Record<string, T>): Map<string, T> {
  return new Map(Object.entries(files).map(([path, file]) => [path.split('/').at(-2) ?? '', file]));
}

const modules = byFolder(
  import.meta.glob<GameModule>('../../games/*/index.ts', { import: 'default' }),
);
const covers = byFolder(
  import.meta.glob<Component>('../../games/*/Cover.svelte', { import: 'default' }),
);

const ownerOf = (area: string) => area.replace(/-.*/, '');

export function hasTable(game: string): boolean {
  return modules.has(game);
}

export function loadShellMessages(): Promise<void> {
  const comesLater = (owner: string) => modules.has(owner) || owner === 'study';
  return loadMessages((area) => !comesLater(ownerOf(area)) || area.endsWith('-cover'));
}

export function loadStudyMessages(): Promise<void> {
  return loadMessages((area) => ownerOf(area) === 'study');
}

export function loadGameMessages(game: string): Promise<void> {
  return loadMessages((area) => ownerOf(area) === game);
}

/** A cover is only decoration, so a page goes on without one that fails to load. */
export async function loadCover(game: string): Promise<Component | undefined> {
  return covers
    .get(game)?.()
    .catch(() => undefined);
}

export async function loadModule(game: string): Promise<GameModule | undefined> {
  const [module] = await Promise.all([modules.get(game)?.(), loadGameMessages(game)]);
  return module;
}
