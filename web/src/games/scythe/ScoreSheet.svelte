<script lang="ts">
  import { t, type ScoreSheetProps } from '$shell';
  import type { Scythe } from './model';
  import Scores from './panels/Scores.svelte';
  import { wordFaction } from './words/names';

  const { view, components, names, result }: ScoreSheetProps<Scythe> = $props();

  const seats = $derived(view.order.toSorted((a, b) => result.ranks[a] - result.ranks[b]));
  const tieBreak = $derived(view.ending?.tie_break);
</script>

{#if !view.auction}
  <Scores {view} tiers={components.tiers} {names} {seats} winners={result.winners} counting />
  <p class="muted">{t('scythe.score.legend')}</p>
{/if}
{#if view.sealed_bids?.some(({ values }) => values?.length)}
  <details>
    <summary>{t('scythe.sealed.opened')}</summary>
    {#each view.sealed_bids as { values }, seat (seat)}
      {#if values?.length}
        <p>
          <b>{names[seat]}:</b>
          {values.map(({ faction, coins }) => `${wordFaction(faction)} $${coins}`).join(' · ')}
        </p>
      {/if}
    {/each}
  </details>
{/if}
{#if tieBreak}<p><strong>{t('scythe.score.tie', { by: tieBreak })}</strong></p>{/if}

<style>
  p,
  details {
    margin-top: var(--space-2);
    font-size: var(--text-sm);
  }
  summary {
    line-height: 1.75rem;
  }
</style>
