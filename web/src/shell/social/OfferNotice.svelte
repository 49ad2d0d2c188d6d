<script lang="ts">
  import { formatList, t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import Notice from '../ui/Notice.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { decline, offer } from './offers';

  const { session }: { session: Session } = $props();
  const { offer: standing, rematch, mine } = $derived(session.answer);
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
      ? t('online.offerSent')
      : t('online.offer', { kind, names, count: agreed.length })}
  >
    {#if !waiting}
      <button class="button small primary" onclick={() => attempt(() => offer(session, kind))}>
        {t('online.accept')}
      </button>
    {/if}
    <button class="button small" onclick={() => attempt(() => decline(session))}>
      {t(waiting ? 'online.withdraw' : 'online.decline')}
    </button>
  </Notice>
{/if}
