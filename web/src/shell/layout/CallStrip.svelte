<!-- @component On every page, what cannot wait: a live game under way, and a live challenge. -->
<script lang="ts">
  import type { TableSummary } from '../api/types';
  import { route } from '../browser/router.svelte';
  import { t } from '../i18n/i18n.svelte';
  import { isLiveNow, owesAnswer } from '../visitor/calls';
  import Strip from './Strip.svelte';

  const { tables }: { tables: TableSummary[] } = $props();

  const isLiveChallenge = (table: TableSummary) =>
    table.offer?.kind === 'challenge' && table.clock?.kind === 'budget' && owesAnswer(table);
  const urgent = $derived(tables.find(isLiveNow) ?? tables.find(isLiveChallenge));
</script>

{#if urgent && route.path !== `/table/${urgent.id}`}
  {const state = $derived(
    urgent.status === 'playing' ? 'playing' : owesAnswer(urgent) ? 'challenged' : 'accepted',
  )}
  <Strip
    text={t('online.calling', { state })}
    href="/table/{urgent.id}"
    action={t('online.goToTable')}
  />
{/if}
