/** Whether other devices can reach this server, and at which address. */
import { api } from '../api/client';
import type { Network } from '../api/types';
import { Stored } from '../browser/stored.svelte';

const ASK_EVERY = 10_000;
const SECOND_PRESS = 450;
const onLoopback = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

/** Controls stay for this long, or a double click would press what takes their place. */
const outlastSecondPress = () => new Promise((resolve) => setTimeout(resolve, SECOND_PRESS));

const preferred = new Stored('network', { url: '' });

class Reach {
  status = $state.raw<Network>();
  switching = $state(false);
  /** The user has settled for links that work in another browser on this computer. */
  localLinks = $state(false);
  #request = 0;

  /** Where other devices find this server, best first. */
  get urls(): string[] {
    return onLoopback ? (this.status?.urls ?? []) : [location.origin];
  }

  get url(): string | undefined {
    return this.urls.find((url) => url === preferred.value.url) ?? this.urls.at(0);
  }

  set url(url: string) {
    preferred.update({ url });
  }

  /** This browser could open the server to the local network. */
  get closed(): boolean {
    return this.status?.can_switch === true && !this.status.open;
  }

  /** This browser could close it again. */
  get opened(): boolean {
    return this.status?.can_switch === true && this.status.open;
  }

  /** What a link to pass on starts with. There is none while it would be useless. */
  get origin(): string | undefined {
    const nothingBetter = this.localLinks || this.status?.can_switch === false;
    return this.url ?? (nothingBetter ? location.origin : undefined);
  }

  async refresh(): Promise<void> {
    if (this.switching) return;
    const request = ++this.#request;
    const status = await api<Network>('GET', '/network').catch(() => this.status);
    if (request === this.#request) this.status = status;
  }

  async setOpen(open: boolean): Promise<void> {
    if (this.switching) return;
    this.switching = true;
    this.#request++;
    const pause = outlastSecondPress();
    try {
      const status = await api<Network>('PUT', '/network', { body: { open } });
      await pause;
      this.status = status;
      // Closing answers the question, so it is not asked again.
      this.localLinks = !open;
    } finally {
      this.switching = false;
    }
  }

  async settleForLocalLinks(): Promise<void> {
    await outlastSecondPress();
    this.localLinks = true;
  }

  /** For an effect. Another tab, a restart or a change of network may change the answer. */
  follow(): () => void {
    const again = () => {
      if ((onLoopback || !this.status) && !document.hidden) void this.refresh();
    };
    void this.refresh();
    const timer = setInterval(again, ASK_EVERY);
    document.addEventListener('visibilitychange', again);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', again);
    };
  }
}

export const network = new Reach();
