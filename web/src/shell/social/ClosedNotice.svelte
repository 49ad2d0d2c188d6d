<!-- @component After a restart the server is closed again, and a friend at this table is locked out. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../i18n/i18n.svelte';
  import { network } from '../network/network.svelte';
  import type { Session } from '../session/session.svelte';
  import Notice from '../ui/Notice.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';

  const { session }: { session: Session } = $props();

  const someoneAway = $derived.by(() => {
    const { seats, mine } = session.answer;
    return seats.some(
      ({ kind, connected, forfeited }, seat) =>
        kind === 'human' && !connected && !forfeited && !mine.includes(seat),
    );
  });
  const lockedOut = $derived(network.closed && someoneAway && !session.ended);
  let shown = $derived(lockedOut);

  $effect(() => {
    if (session.connected) untrack(() => void network.refresh());
  });
</script>

{#if shown}
  <Notice text={t('network.lockedOut')} onclose={() => (shown = false)}>
    <button class="button small primary" onclick={() => attempt(() => network.setOpen(true))}>
      {t('network.open')}
    </button>
  </Notice>
{/if}
