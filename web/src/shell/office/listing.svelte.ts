const PAGE = 50;

/** A list that the server gives a page at a time. What is on screen stays while it is renewed. */
export class Listing<T extends { id: string }> {
  rows = $state.raw<T[]>();
  error = $state.raw<unknown>();
  hasMore = $state(false);
  readonly #page: (offset: number) => Promise<T[]>;
  #wanted = PAGE;
  #request = 0;

  constructor(page: (offset: number) => Promise<T[]>) {
    this.#page = page;
  }

  more(): Promise<void> {
    this.#wanted += PAGE;
    return this.refresh();
  }

  async refresh(): Promise<void> {
    const request = ++this.#request;
    try {
      const rows: T[] = [];
      let page: T[];
      do {
        page = await this.#page(rows.length);
        rows.push(...page);
      } while (page.length === PAGE && rows.length < this.#wanted);
      if (request !== this.#request) return;
      // A row that was added between two pages pushes another onto both.
      this.rows = rows.filter((row, at) => rows.findIndex(({ id }) => id === row.id) === at);
      [this.hasMore, this.error] = [page.length === PAGE, undefined];
    } catch (error) {
      if (request === this.#request) this.error = error;
    }
  }
}
