<!-- @component The tables of one round: the latest, unless the reader picks another. -->
<script lang="ts">
  import type { EventDetail } from '../api/types';
  import type { Kit } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import type { FollowedEvent } from './followed.svelte';
  import Pairing from './Pairing.svelte';
  import { formatMoment, roundName } from './wording';

  interface Props {
    event: EventDetail;
    followed: FollowedEvent;
    kit: Kit;
  }
  const { event, followed, kit }: Props = $props();

  const latest = $derived(event.round);
  let chosen = $derived(latest);
  const round = $derived(event.rounds[chosen - 1] ?? event.rounds[latest - 1]);
</script>

<section class="panel" data-testid="round">
  <header class="button-row">
    <h2>{t('events.tables')}</h2>
    <select class="input" aria-label={t('events.rounds')} bind:value={chosen}>
      {#each event.rounds as { number } (number)}
        <option value={number}>{roundName(event, number)}</option>
      {/each}
    </select>
  </header>
  {#each round.pairings as pairing (`${round.number} ${pairing.number}`)}
    <div class="row"><Pairing {event} {followed} {kit} round={round.number} {pairing} /></div>
  {:else}
    <p class="muted">
      {round.date
        ? t('events.pairedFrom', { date: formatMoment(round.date) })
        : t('events.unpaired')}
    </p>
  {/each}
</section>

<style>
  header {
    justify-content: space-between;
    margin-bottom: var(--space-2);
  }
  .row {
    border-top: 1px solid var(--line);
  }
</style>
