import { onMount } from 'svelte';

/** An answer that is asked for again and again, for as long as the component that made it lives. */
export class Polled<T> {
  value = $state.raw<T>();
  /** Only while there is no value: a stale answer serves better than an error. */
  error = $state.raw<unknown>();
  readonly #load: () => Promise<T>;
  #request = 0;

  constructor(load: () => Promise<T>, milliseconds: number) {
    this.#load = load;
    onMount(() => {
      void this.refresh();
      const timer = setInterval(() => this.refresh(), milliseconds);
      return () => clearInterval(timer);
    });
  }

  /** Take a newer answer, and drop any older one that is still on its way. */
  set(value: T): void {
    this.#request++;
    this.value = value;
  }

  async refresh(): Promise<void> {
    const request = ++this.#request;
    try {
      const value = await this.#load();
      if (request === this.#request || this.value === undefined) this.value = value;
      this.error = undefined;
    } catch (error) {
      if (this.value === undefined) this.error = error;
    }
  }
}
