/** Keeps the page in step with who the server takes this browser for. */
import { untrack } from 'svelte';
import { onUnidentified } from '../api/client';
import { navigate, route } from '../browser/router.svelte';
import { Stored } from '../browser/stored.svelte';
import { queue } from './search.svelte';
import { me, onAccountChange, refreshMe } from './signed-in.svelte';

const SIGN_IN = '/account';

/** Tells the other tabs, which share this one's cookie. */
const shared = new Stored<{ account?: string | null }>('signed-in', {});

/** Call it as the page starts. */
export function followVisitor(): void {
  const doubt = () => me.account && void refreshMe();
  onUnidentified(doubt);
  document.addEventListener('visibilitychange', () => document.hidden || doubt());
  queue.resume();

  let told = shared.value;
  $effect(() => {
    if (told === shared.value) return;
    told = shared.value;
    untrack(() => told.account !== me.account && void refreshMe());
  });

  // Kept in the history, the address survives a reload. An invitation is part of it.
  let previous: string | undefined;
  $effect(() => {
    void route.visit;
    if (route.path !== SIGN_IN) previous = route.path === '/' ? undefined : location.href;
    else if (previous && !history.state) history.replaceState({ cameFrom: previous }, '');
  });

  onAccountChange((before) => {
    shared.update({ account: me.account });
    const back = route.path === SIGN_IN && history.state?.cameFrom;
    if (back && !before) navigate(back, { replace: true });
  });
}
