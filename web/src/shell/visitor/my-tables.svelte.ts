import { api } from '../api/client';
import { Polled } from '../api/polled.svelte';
import type { TableSummary } from '../api/types';
import { t } from '../i18n/i18n.svelte';
import { alertUser } from './alert';

const EVERY = 15_000;

export const isUnfinished = ({ status }: TableSummary) =>
  status !== 'finished' && status !== 'aborted';

/** Whether other people wait for this browser there. A bot does not mind waiting. */
export const isAwaited = (table: TableSummary) => table.your_turn && table.online;

/** This browser's games, those that wait for it first. It says so when another starts to. */
export class MyTables extends Polled<TableSummary[]> {
  constructor() {
    let waiting: string[] | undefined;
    super(async () => {
      const tables = await api<TableSummary[]>('GET', '/me/tables');
      const now = tables.filter((table) => table.your_turn).map((table) => table.id);
      const fresh = now.find((id) => waiting && !waiting.includes(id));
      if (fresh) alertUser(t('home.status.yourTurn'), fresh);
      waiting = now;
      return tables.toSorted((a, b) => Number(b.your_turn) - Number(a.your_turn));
    }, EVERY);
  }
}
