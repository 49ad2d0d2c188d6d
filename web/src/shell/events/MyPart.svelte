<!-- @component The visitor's own part in an event: signing up, their games, and withdrawing. -->
<script lang="ts">
  import type { EventDetail } from '../api/types';
  import type { Kit } from '../catalogue/catalogue';
  import { formatList, t } from '../i18n/i18n.svelte';
  import NoticesOffer from '../notices/NoticesOffer.svelte';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import { me } from '../visitor/signed-in.svelte';
  import { entrantPath } from './addresses';
  import type { FollowedEvent } from './followed.svelte';
  import Pairing from './Pairing.svelte';
  import { partOf } from './part';
  import { memberName, roundName } from './wording';

  interface Props {
    event: EventDetail;
    followed: FollowedEvent;
    kit: Kit;
  }
  const { event, followed, kit }: Props = $props();

  const isOver = $derived(event.status === 'finished' || event.status === 'cancelled');
  const part = $derived(partOf(event, me.account));
  const path = $derived(entrantPath(event.id, me.account ?? ''));
  const myGames = $derived(
    event.rounds.flatMap(({ number: round, pairings }) =>
      pairings
        .filter(({ players }) => me.account && players.includes(me.account))
        .filter(({ outcome }) => !outcome || (round === event.round && !isOver))
        .map((pairing) => ({ round, pairing })),
    ),
  );
  const winners = $derived(
    event.standings.filter(({ place }) => place === 1).map(({ name }) => memberName(name)),
  );

  async function withdraw() {
    const sure =
      !event.round ||
      (await confirm({
        title: t('events.withdraw'),
        text: t('events.withdrawAbout'),
        accept: t('events.withdraw'),
        danger: true,
      }));
    if (sure) await followed.press('DELETE', path);
  }
</script>

{#if event.status === 'finished' && winners.length < event.standings.length}
  <p class="panel winners" role="status">
    {t('events.wonBy', { names: formatList(winners), count: winners.length })}
  </p>
{/if}
{#each myGames as { round, pairing } (round)}
  <section class="panel mine" data-testid="my-game">
    <h2>{t('events.yourGame', { round: roundName(event, round) })}</h2>
    {#if pairing.outcome === 'bye'}
      <p>{t('events.yourBye')}</p>
    {:else}
      <Pairing {event} {followed} {kit} {round} {pairing} mine />
    {/if}
  </section>
{/each}
{#if !isOver}
  <div class="button-row">
    {#if part === 'withdrawn'}<p role="status">{t('events.youWithdrew')}</p>{/if}
    {#if part === 'out'}
      <p role="status">{t('events.youAreOut')}</p>
    {:else if event.entered}
      <p role="status">{t(part === 'through' ? 'events.youAreThrough' : 'events.youAreIn')}</p>
      <button class="button small" disabled={followed.busy} onclick={withdraw}>
        {t('events.withdraw')}
      </button>
    {:else if !event.can_enter}
      <p class="muted">{t('events.entriesClosed')}</p>
    {:else if me.account}
      <button
        class={['button', { primary: !event.is_organiser }]}
        disabled={followed.busy}
        onclick={() => followed.press('PUT', path)}
      >
        {t('events.enter')}
      </button>
    {:else}
      <a class="button primary" href="/account">{t('events.signInToEnter')}</a>
    {/if}
  </div>
  {#if event.entered && part !== 'out' && event.plan.venue === 'online'}
    <NoticesOffer text={t('events.unreachable')} />
  {/if}
{/if}

<style>
  .mine,
  .winners {
    border-color: var(--accent);
  }
  .winners {
    font: 600 var(--text-xl) var(--font-serif);
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: var(--text-xl);
  }
</style>
