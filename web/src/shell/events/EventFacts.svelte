<!-- @component What a member should know before signing up. -->
<script lang="ts">
  import type { EventDetail } from '../api/types';
  import type { Kit } from '../catalogue/catalogue';
  import { wordOptions } from '../catalogue/options';
  import { t } from '../i18n/i18n.svelte';
  import { wordTimeControl } from '../lobby/time-control';
  import { formatMoment, memberName, wordStage } from './wording';

  const { event, kit }: { event: EventDetail; kit: Kit } = $props();

  const plan = $derived(event.plan);
  const facts = $derived(
    [
      kit.title,
      t(`events.kind.${plan.kind}`),
      (event.round || plan.rounds) &&
        t('events.roundCount', { count: event.round ? event.rounds.length : plan.rounds }),
      plan.legs === 2 && t('events.twoLegs'),
      plan.table_size > 2 && t('events.tablesOf', { count: plan.table_size }),
      plan.venue === 'real' && t('events.venue.real'),
      plan.venue === 'online' && (plan.clock ? wordTimeControl(plan.clock) : t('setup.clock.none')),
      plan.rated && t('events.rated'),
      ...wordOptions(kit, plan.options),
    ].filter(Boolean),
  );
  const dates = $derived(
    [
      t('events.organisedBy', { name: memberName(event.organiser) }),
      event.status === 'open' &&
        (plan.starts_at
          ? t('events.startsAt', { date: formatMoment(plan.starts_at) })
          : t('events.startsByHand')),
      plan.round_days && t('events.everyDays', { days: plan.round_days }),
    ].filter(Boolean),
  );
</script>

<p class="button-row">
  <span class="badge primary" data-testid="event-status">{wordStage(event)}</span>
  {#each facts as fact (fact)}<span class="badge">{fact}</span>{/each}
</p>
<div>
  {#if plan.description}<p>{plan.description}</p>{/if}
  <p class="muted">{dates.join(' ')}</p>
</div>

<style>
  p {
    overflow-wrap: anywhere;
  }
  .badge {
    white-space: normal;
  }
</style>
