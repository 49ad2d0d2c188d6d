import { api } from '../api/client';
import { Polled } from '../api/polled.svelte';
import type { EventDetail } from '../api/types';
import { attempt } from '../ui/overlays/toast.svelte';
import { eventPath } from './addresses';

const EVERY = 3000;

/** An event, kept up to date, and the requests that change it. */
export class FollowedEvent extends Polled<EventDetail> {
  busy = $state(false);

  constructor(readonly id: string) {
    super(() => api('GET', eventPath(id)), EVERY);
  }

  /** Send a change that answers the event. It throws if the server refuses. */
  async send(method: string, path: string, body?: object): Promise<void> {
    this.busy = true;
    try {
      this.set(await api<EventDetail>(method, path, { body }));
    } catch (error) {
      void this.refresh();
      throw error;
    } finally {
      this.busy = false;
    }
  }

  /** The same, from a button: a refusal becomes a toast. */
  press(method: string, path: string, body?: object): Promise<void> {
    return attempt(() => this.send(method, path, body));
  }
}
