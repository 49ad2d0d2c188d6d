/** Values that the browser keeps between visits, shared by its tabs. */

const FORMAT = 'warcourt.v1.';

function read<T extends object>(key: string, defaults: T): T {
  try {
    const found: unknown = JSON.parse(localStorage.getItem(key) ?? '{}');
    return { ...defaults, ...(typeof found === 'object' ? found : {}) };
  } catch {
    return defaults;
  }
}

export class Stored<T extends object> {
  value: T;
  readonly #key: string;

  constructor(name: string, defaults: T) {
    this.#key = FORMAT + name;
    this.value = $state.raw(read(this.#key, defaults));
    globalThis.addEventListener?.('storage', (event) => {
      if (event.key === this.#key) this.value = read(this.#key, defaults);
    });
  }

  update(changes: Partial<T>): void {
    this.value = { ...this.value, ...changes };
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.value));
    } catch {
      // Storage is full or forbidden: the value still lasts as long as the page.
    }
  }
}
