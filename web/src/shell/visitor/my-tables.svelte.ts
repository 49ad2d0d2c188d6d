import { api } from '../api/client';
import { Polled } from '../api/polled.svelte';
import type { TableSummary } from '../api/types';
import { alertUser } from './alert';
import { isAwaited, wordCall } from './calls';
import { isOutsider, me, onAccountChange, refreshMe } from './signed-in.svelte';

const EVERY = 15_000;

/** This browser's games, those that wait for it first. It says so when another starts to. */
export class MyTables extends Polled<TableSummary[]> {
  constructor() {
    let waiting: string[] | undefined;
    super(async () => {
      if (isOutsider()) return [];
      const tables = await api<TableSummary[]>('GET', '/me/tables');
      // That is also what the server answers to someone whom it no longer knows.
      if (!tables.length && me.account) await refreshMe();
      const waits = (table: TableSummary) => table.your_turn || isAwaited(table);
      const now = tables.filter(waits);
      const fresh = now.find(({ id }) => waiting && !waiting.includes(id));
      if (fresh) alertUser(wordCall(fresh) ?? '', fresh.id);
      waiting = now.map(({ id }) => id);
      return [...now, ...tables.filter((table) => !waits(table))];
    }, EVERY);
    onAccountChange(() => {
      waiting = undefined;
      void this.refresh();
    });
  }
}
