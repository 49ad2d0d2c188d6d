import { api } from '../api/client';
import type { NoticeSettings } from '../api/types';
import { attempt } from '../ui/overlays/toast.svelte';

export const loadSettings = () => api<NoticeSettings>('GET', '/me/notices');

export const canBeReached = ({ devices, address }: NoticeSettings) => !!(devices.length || address);

/** A user's settings on screen. Every change answers with all of them, so changes take turns. */
export class Settings {
  value: NoticeSettings;
  #waiting = $state(0);
  #turns = 0;
  #last: Promise<unknown> = Promise.resolve();

  constructor(value: NoticeSettings) {
    this.value = $state.raw(value);
  }

  get busy(): boolean {
    return this.#waiting > 0;
  }

  /** Resolves to whether it worked. If not, the user is told, and shown how things stand. */
  async change(work: () => Promise<NoticeSettings>): Promise<boolean> {
    this.#turns++;
    const run = async () => {
      const changed = await attempt(work);
      const now = changed ?? (await loadSettings().catch(() => ({ ...this.value })));
      if (--this.#waiting === 0) this.value = now;
      return !!changed;
    };
    // With none before it, it starts within the press, as a browser's prompt must.
    const done = this.#waiting++ ? this.#last.then(run) : run();
    this.#last = done;
    return done;
  }

  /** An address may have been confirmed in another tab. */
  async refresh(): Promise<void> {
    const turn = ++this.#turns;
    const now = await loadSettings();
    if (!this.busy && turn === this.#turns) this.value = now;
  }
}
