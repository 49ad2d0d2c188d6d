<script lang="ts">
  import { onDestroy } from 'svelte';
  import { navigate } from '../browser/router.svelte';
  import { formatList, t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import { network } from '../network/network.svelte';
  import type { Session } from '../session/session.svelte';
  import Chat from '../social/Chat.svelte';
  import { offer } from '../social/offers';
  import People from '../social/People.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import { alertUser } from '../visitor/alert';
  import { owesAnswer } from '../visitor/calls';
  import Challenge from './Challenge.svelte';
  import JoinForm from './JoinForm.svelte';
  import TableFacts from './TableFacts.svelte';

  const { session, onchanged }: { session: Session; onchanged: () => void } = $props();

  const { answer, kit } = $derived(session);
  const missing = $derived(answer.seats.filter((seat) => seat.kind === 'open').length);
  const challenge = $derived(answer.ranked);

  const awaiting = $derived.by(() => {
    if (!challenge) return t('online.waitingFor', { count: missing });
    if (answer.result) return t('ranked.challenge.over', { end: answer.result.reason });
    const { offer: standing, clock } = answer;
    if (!standing || !owesAnswer(answer))
      return t('ranked.challenge.waiting', { live: clock?.kind === 'budget' });
    const names = formatList(standing.agreed.map((seat) => session.names[seat]));
    return t('ranked.challenge.asks', { names, count: standing.agreed.length });
  });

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

<Page
  title={t(challenge ? 'ranked.challenge.title' : 'online.tableOf', { game: kit.title })}
  width="56rem"
>
  <div class="stack" data-state="gathering" data-table={answer.id} data-seat={session.seat}>
    <p role="status">
      {session.connected ? awaiting : t('table.reconnecting')}
      {#if answer.is_host && network.origin}{t('online.sendLinks')}{/if}
    </p>
    <TableFacts {kit} table={answer} />
    <div class="columns">
      <div class="panel stack">
        {#if challenge}<Challenge {session} />{:else}
          <People {session} />
          {#if answer.mine.length}
            <button class="button danger" onclick={leave}>
              {t(answer.is_host ? 'online.closeTable' : 'online.standUp')}
            </button>
          {:else if answer.public}
            <JoinForm table={answer.id} onseated={onchanged} />
          {/if}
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
