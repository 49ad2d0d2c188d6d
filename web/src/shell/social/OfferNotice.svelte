<script lang="ts">
  import { formatList, t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import Notice from '../ui/Notice.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import { decline, offer, rematchWithoutAbsent } from './offers';

  const { session }: { session: Session } = $props();
  const { offer: standing, rematch, mine, seats } = $derived(session.answer);

  /** Those for whom a rematch waits, if none of them is here. */
  const absent = $derived.by(() => {
    if (standing?.kind !== 'rematch') return [];
    const { agreed } = standing;
    const awaited = [...seats.keys()].filter(
      (at) => seats[at].kind === 'human' && !agreed.includes(at),
    );
    return awaited.some((at) => seats[at].connected) ? [] : awaited.map((at) => session.names[at]);
  });
</script>

{#if rematch}
  <Notice text={t('online.rematchReady')}>
    <a class="button small primary" href="/table/{rematch}">{t('online.goToTable')}</a>
  </Notice>
{:else if standing && mine.length}
  {const { kind, agreed } = $derived(standing)}
  {const waiting = $derived(agreed.some((seat) => mine.includes(seat)))}
  {const names = $derived(formatList(agreed.map((seat) => session.names[seat])))}
  <Notice
    text={waiting
      ? absent.length
        ? t('online.offerToAbsent', { names: formatList(absent), count: absent.length })
        : t('online.offerSent')
      : t('online.offer', { kind, names, count: agreed.length })}
  >
    {#if !waiting}
      <button class="button small primary" onclick={() => attempt(() => offer(session, kind))}>
        {t('online.accept')}
      </button>
    {:else if absent.length}
      <button class="button small" onclick={() => attempt(() => rematchWithoutAbsent(session))}>
        {t('online.goOnWithout')}
      </button>
    {/if}
    <button class="button small" onclick={() => attempt(() => decline(session))}>
      {t(waiting ? 'online.withdraw' : 'online.decline')}
    </button>
  </Notice>
{/if}
