/** The search for a ranked game. It outlives the page that began it, so one can look around meanwhile. */
import { api, ApiError } from '../api/client';
import type { JoinQueue, QueueStatus } from '../api/types';
import { navigate, route } from '../browser/router.svelte';
import { Stored } from '../browser/stored.svelte';
import { t } from '../i18n/i18n.svelte';
import { attempt, toast } from '../ui/overlays/toast.svelte';
import { alertUser } from './alert';

export type QueuePace = NonNullable<QueueStatus['pace']>;

const ASK_EVERY = { live: 2000, daily: 10_000 };

/** What was last picked on the ranked page, where the leaderboard follows the same game. */
export const wish = new Stored('ranked', {
  game: '',
  players: 2,
  pace: 'live' as QueuePace,
  /** By game. */
  formats: {} as Record<string, string | undefined>,
});

/** Set before a live search is asked for: it goes on after a reload, or a lost answer. */
const searching = new Stored('searching', { live: false });

class RankedQueue {
  status = $state.raw<QueueStatus>();
  #request = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Whether a game may begin at any moment, with its clock running. */
  get live(): boolean {
    return this.status?.state === 'waiting' && this.status.pace === 'live';
  }

  get #searching(): boolean {
    return this.status?.state === 'waiting' || searching.value.live;
  }

  load = () => this.#ask('GET');
  join = (search: JoinQueue) => {
    searching.update({ live: search.pace === 'live' });
    return attempt(() => this.#ask('POST', search));
  };
  leave = () => attempt(() => this.#ask('DELETE'));

  /** Take up a live search that an earlier visit left running. */
  resume(): void {
    if (searching.value.live) this.load().catch(() => undefined);
  }

  async #ask(method: string, body?: object): Promise<void> {
    const request = ++this.#request;
    clearTimeout(this.#timer);
    try {
      const status = await api<QueueStatus>(method, '/queue', { body });
      if (request === this.#request) this.#take(status, method);
    } catch (error) {
      const refusal = error instanceof ApiError && error.status < 500 ? error.status : 0;
      if (refusal === 401) this.status = undefined;
      if (refusal === 401 || (refusal && method === 'POST')) searching.update({ live: this.live });
      throw error;
    } finally {
      // Not an interval: a hidden tab slows those to one a minute, and the server would give up.
      if (request === this.#request && this.#searching) {
        const again = () => this.load().catch(() => undefined);
        this.#timer = setTimeout(again, ASK_EVERY[this.status?.pace ?? 'live']);
      }
    }
  }

  #take(status: QueueStatus, method: string): void {
    const searched = method === 'POST' || this.#searching;
    this.status = status;
    if (searching.value.live !== this.live) searching.update({ live: this.live });
    if (!searched) return;
    if (status.state === 'idle' && method === 'GET') toast(t('account.searchEnded'));
    // Even leaving can answer `matched`, to someone who was seated a moment before.
    if (status.state !== 'matched' || !status.table) return;
    alertUser(t('account.matched'), status.table);
    if (status.pace !== 'daily' || route.path === '/ranked') navigate(`/table/${status.table}`);
    else toast(t('account.matched'));
  }
}

export const queue = new RankedQueue();
