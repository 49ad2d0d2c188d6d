<!-- @component At a slow table, once the turn has passed: the way to another game that waits. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { TableSummary } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import { isAwaited } from '../visitor/calls';

  const { session }: { session: Session } = $props();

  const { id, online, status, clock, player, seat } = $derived(session.answer);
  const free = $derived(
    online && status === 'playing' && clock?.kind !== 'budget' && seat !== null && player !== seat,
  );
  const tables = $derived(free ? api<TableSummary[]>('GET', '/me/tables').catch(() => []) : []);
</script>

{#await tables then all}
  {const next = $derived(all.find((table) => table.id !== id && isAwaited(table)))}
  {#if next && !session.playback.behind}
    <a class="button small primary" href="/table/{next.id}">{t('online.nextGame')}</a>
  {/if}
{/await}
