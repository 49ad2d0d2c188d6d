/** Finds games by their folders, and loads each when it is first needed. */
import type { Component } from 'svelte';
import type { GameModule, RealTableProps, Shapes } from '../contract';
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
const realTables = new Map(
  Object.entries(
    import.meta.glob<Component<RealTableProps<Shapes>>>('../../games/*/real/RealTable.svelte', {
      import: 'default',
    }),
  ).map(([path, load]) => [path.split('/').at(-3) ?? '', load]),
);

const ownerOf = (area: string) => area.replace(/-.*/, '');

export function hasTable(game: string): boolean {
  return modules.has(game);
}

const isOfStudy = (area: string) => ownerOf(area) === 'study' || area.startsWith('error-study');

export function loadShellMessages(): Promise<void> {
  const comesLater = (area: string) => modules.has(ownerOf(area)) || isOfStudy(area);
  return loadMessages((area) => !comesLater(area) || area.endsWith('-cover'));
}

export function loadStudyMessages(): Promise<void> {
  return loadMessages(isOfStudy);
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

/** A game's help for a real table. With no game named, that of the first game that has one. */
export async function loadRealTable(game = [...realTables.keys()][0]) {
  const RealTable = await realTables.get(game)?.();
  return RealTable && { game, RealTable };
}

export async function loadModule(game: string): Promise<GameModule | undefined> {
  const [module] = await Promise.all([modules.get(game)?.(), loadGameMessages(game)]);
  return module;
}
