<!-- @component Lists of tables under headings. A group without tables shows `empty`, or is left out. -->
<script lang="ts">
  import type { TableSummary } from '../api/types';
  import { listGames } from '../catalogue/catalogue';
  import Loader from '../ui/Loader.svelte';
  import TableList from './TableList.svelte';

  const { groups }: { groups: { title: string; tables: TableSummary[]; empty?: string }[] } =
    $props();
</script>

<Loader promise={listGames()}>
  {#snippet children(games)}
    {#each groups.filter(({ tables, empty }) => tables.length || empty) as { title, tables, empty } (title)}
      <section aria-label={title}>
        <h2>{title}</h2>
        {#if tables.length}<TableList {tables} {games} />{:else}<p class="panel muted">
            {empty}
          </p>{/if}
      </section>
    {/each}
  {/snippet}
</Loader>

<style>
  h2 {
    margin: var(--space-5) 0 var(--space-3);
    font-size: var(--text-xl);
  }
</style>
