<!-- @component On every page, what cannot wait: a live game under way, and a live challenge. -->
<script lang="ts">
  import type { TableSummary } from '../api/types';
  import { route } from '../browser/router.svelte';
  import { t } from '../i18n/i18n.svelte';
  import { isLiveNow, owesAnswer } from '../visitor/calls';

  const { tables }: { tables: TableSummary[] } = $props();

  const isLiveChallenge = (table: TableSummary) =>
    table.offer?.kind === 'challenge' && table.clock?.kind === 'budget' && owesAnswer(table);
  const urgent = $derived(tables.find(isLiveNow) ?? tables.find(isLiveChallenge));
</script>

{#if urgent && route.path !== `/table/${urgent.id}`}
  {const state = $derived(
    urgent.status === 'playing' ? 'playing' : owesAnswer(urgent) ? 'challenged' : 'accepted',
  )}
  <div class="button-row">
    <p role="status">{t('online.calling', { state })}</p>
    <a class="button small primary" href="/table/{urgent.id}">{t('online.goToTable')}</a>
  </div>
{/if}

<style>
  div {
    justify-content: center;
    padding: var(--space-2) var(--space-4);
    background: var(--surface-raised);
  }
</style>
