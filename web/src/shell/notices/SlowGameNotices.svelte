<!-- @component At a table: why a clock stands still, and an offer to be told of one's next turn. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import { formatMoment } from '../i18n/time';
  import type { Session } from '../session/session.svelte';
  import Notice from '../ui/Notice.svelte';
  import { device } from './device.svelte';
  import { canBeReached, loadSettings } from './settings.svelte';

  const { session }: { session: Session } = $props();

  const { clock, seats, player, mine, status } = $derived(session.answer);
  const waits = $derived(status === 'playing' && player !== null && !mine.includes(player));
  const asks = $derived(
    waits && mine.length > 0 && clock?.kind === 'days' && !device.value.declined,
  );
  const stopped = $derived.by(() => {
    if (status !== 'playing' || player === null) return null;
    const { back_at: backAt, name } = seats[player];
    return backAt && waits
      ? t('notices.clock.awayOf', { name, until: formatMoment(backAt) })
      : null;
  });
  let read = $state<string | null>(null);
</script>

{#if stopped && stopped !== read}
  <Notice text={stopped} onclose={() => (read = stopped)} />
{:else if asks}
  {#await loadSettings().catch(() => null) then found}
    {#if found && !canBeReached(found)}
      <Notice text={t('notices.offer')} onclose={() => device.update({ declined: true })}>
        <a class="button small primary" href="/notices">{t('notices.setUp')}</a>
      </Notice>
    {/if}
  {/await}
{/if}
