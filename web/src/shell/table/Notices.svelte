<!-- @component What floats over a live table: the connection, a hint, offers and chat. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import SlowGameNotices from '../notices/SlowGameNotices.svelte';
  import type { Session } from '../session/session.svelte';
  import AbsenceNotice from '../social/AbsenceNotice.svelte';
  import ChatNotice from '../social/ChatNotice.svelte';
  import ClosedNotice from '../social/ClosedNotice.svelte';
  import OfferNotice from '../social/OfferNotice.svelte';
  import { resume } from '../social/offers';
  import ReplacedNotice from '../social/ReplacedNotice.svelte';
  import Notice from '../ui/Notice.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import HintNotice from './HintNotice.svelte';

  const { session, onmenu }: { session: Session; onmenu: () => void } = $props();

  const { answer } = $derived(session);
</script>

{#if !session.connected}<Notice text={t('table.reconnecting')} />{/if}

<HintNotice {session} />

{#if answer.status === 'paused' && answer.event?.paused}
  <Notice text={t('events.pausedByOrganiser')} />
{:else if answer.status === 'paused'}
  <Notice text={t('table.status.paused')}>
    {#if answer.mine.length}
      <button class="button small primary" onclick={() => attempt(() => resume(session))}>
        {t('table.resume')}
      </button>
    {/if}
  </Notice>
{/if}

<OfferNotice {session} />
{#if answer.online}
  <ClosedNotice {session} />
  <AbsenceNotice {session} onreplace={onmenu} />
  <ReplacedNotice {session} />
  <SlowGameNotices {session} />
  <ChatNotice {session} />
{/if}
