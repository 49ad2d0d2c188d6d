<!-- @component Ends a game that the server cannot read, if this browser has a seat at it. -->
<script lang="ts">
  import { api, tablePath, wordError } from '../api/client';
  import type { TableSummary } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import { seatTokens } from '../session/keys';

  const { id }: { id: string } = $props();

  let ending = $state(false);
  let problem = $state('');

  /** How to name this browser's seat in a request, or null if it has none or the game is over. */
  async function credentials(): Promise<{ token?: string; query: string } | null> {
    const tables = await api<TableSummary[]>('GET', '/me/tables').catch(() => []);
    const table = tables.find((each) => each.id === id);
    if (table?.result) return null;
    const token = seatTokens.value[id];
    if (token) return { token, query: '' };
    return table ? { query: table.mine.length > 0 ? `?seat=${table.mine[0]}` : '' } : null;
  }

  async function end({ token, query }: { token?: string; query: string }): Promise<void> {
    ending = true;
    try {
      await api('POST', `${tablePath(id)}/offer${query}`, { token, body: { kind: 'abort' } });
      location.assign('/');
    } catch (error) {
      problem = wordError(error);
      ending = false;
    }
  }
</script>

{#await credentials() then seat}
  {#if seat}
    <button class="button primary" disabled={ending} onclick={() => end(seat)}>
      {t('shell.endDamaged')}
    </button>
  {/if}
  {#if problem}<span role="alert">{problem}</span>{/if}
{/await}
