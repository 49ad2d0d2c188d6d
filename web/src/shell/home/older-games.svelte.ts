import { api } from '../api/client';
import type { TableSummary } from '../api/types';

const PAGE = 50;

/** The finished games past the server's first page. */
export class OlderGames {
  shown = $state.raw<TableSummary[]>([]);
  /** Fetched ahead, since nothing else says whether there are more. */
  next = $state.raw<TableSummary[]>([]);
  #offset = PAGE;

  async lookAhead(): Promise<void> {
    const offset = this.#offset;
    const next = await api<TableSummary[]>('GET', '/me/tables', { query: { offset } });
    if (offset === this.#offset) this.next = next;
  }

  /** Keeps the `newest` too: a game that ends later pushes one of those off the first page. */
  async showMore(newest: TableSummary[]): Promise<void> {
    if (!this.next.length) return;
    this.shown = distinct([...newest, ...this.shown, ...this.next]);
    this.next = [];
    this.#offset += PAGE;
    await this.lookAhead();
  }
}

export function distinct(tables: TableSummary[]): TableSummary[] {
  return tables.filter((table, index) => tables.findIndex(({ id }) => id === table.id) === index);
}
