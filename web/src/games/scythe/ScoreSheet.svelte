<script lang="ts">
  import { t, type ScoreSheetProps } from '$shell';
  import type { Scythe } from './model';
  import Scores from './panels/Scores.svelte';

  const { view, components, names, result }: ScoreSheetProps<Scythe> = $props();

  const seats = $derived(view.order.toSorted((a, b) => result.ranks[a] - result.ranks[b]));
  const tieBreak = $derived(view.ending?.tie_break);
</script>

{#if !view.auction}
  <Scores {view} tiers={components.tiers} {names} {seats} winners={result.winners} counting />
  <p class="muted">{t('scythe.score.legend')}</p>
{/if}
{#if tieBreak}<p><strong>{t('scythe.score.tie', { by: tieBreak })}</strong></p>{/if}

<style>
  p {
    margin-top: var(--space-2);
    font-size: var(--text-sm);
  }
</style>
