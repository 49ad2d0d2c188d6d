/** The games on offer: what the server says of each, joined to its folder. */
import { api, ApiError } from '../api/client';
import type { GameDetail, GameSummary } from '../api/types';
import type { GameModule } from '../contract';
import { hasTable, loadModule } from './games';

export interface Kit extends GameDetail {
  module: GameModule;
}

const loaded = new Map<string, Promise<unknown>>();

/** Load once, but try again after a failure. */
function once<T>(key: string, load: () => Promise<T>): Promise<T> {
  if (!loaded.has(key)) {
    const loading = load();
    loaded.set(key, loading);
    loading.catch(() => loaded.delete(key));
  }
  return loaded.get(key) as Promise<T>;
}

export function listGames(): Promise<GameSummary[]> {
  return once('', async () =>
    (await api<GameSummary[]>('GET', '/games')).filter((game) => hasTable(game.name)),
  );
}

export function loadKit(game: string): Promise<Kit> {
  return once(game, async () => {
    const [detail, module] = await Promise.all([
      api<GameDetail>('GET', `/games/${encodeURIComponent(game)}`),
      loadModule(game),
    ]);
    if (!module) throw new ApiError(404, 'no_table_for_game');
    return { ...detail, module };
  });
}

export function titleOf(games: GameSummary[], name: string): string {
  return games.find((game) => game.name === name)?.title ?? name;
}
