<script lang="ts">
  import { onDestroy } from 'svelte';
  import { navigate } from '../browser/router.svelte';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import { network } from '../network/network.svelte';
  import type { Session } from '../session/session.svelte';
  import Chat from '../social/Chat.svelte';
  import { offer } from '../social/offers';
  import People from '../social/People.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { alertUser } from '../visitor/alert';
  import JoinForm from './JoinForm.svelte';
  import TableFacts from './TableFacts.svelte';

  const { session, onchanged }: { session: Session; onchanged: () => void } = $props();

  const { answer, kit } = $derived(session);
  const missing = $derived(answer.seats.filter((seat) => seat.kind === 'open').length);

  const leave = () =>
    attempt(async () => {
      await (answer.is_host ? offer(session, 'abort') : session.request('DELETE', '/seats'));
      navigate('/lobby');
    });

  onDestroy(() => {
    const { status, id } = session.answer;
    if (status === 'playing') alertUser(t('online.started', { game: session.kit.title }), id);
  });
</script>

<Page title={t('online.tableOf', { game: kit.title })} width="56rem">
  <div class="stack" data-state="gathering" data-table={answer.id} data-seat={session.seat}>
    <p role="status">
      {session.connected ? t('online.waitingFor', { count: missing }) : t('table.reconnecting')}
      {#if answer.is_host && network.origin}{t('online.sendLinks')}{/if}
    </p>
    <TableFacts {kit} table={answer} />
    <div class="columns">
      <div class="panel stack">
        <People {session} />
        {#if answer.mine.length}
          <button class="button danger" onclick={leave}>
            {t(answer.is_host ? 'online.closeTable' : 'online.standUp')}
          </button>
        {:else if answer.public}
          <JoinForm table={answer.id} onseated={onchanged} />
        {/if}
      </div>
      <div class="panel chat">
        <h2>{t('online.chat')}</h2>
        <Chat {session} />
      </div>
    </div>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    align-items: start;
    gap: var(--space-4);
  }
  .chat {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    height: 22rem;
  }
  h2 {
    font-size: 1.17em;
  }
  @media (min-width: 760px) {
    .columns {
      grid-template-columns: 3fr 2fr;
    }
  }
</style>
