<!-- @component The rows of a listing, or why there are none. -->
<script lang="ts" generics="T extends { id: string }">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/i18n.svelte';
  import Failure from '../ui/Failure.svelte';
  import type { Listing } from './listing.svelte';

  const { listing, empty, row }: { listing: Listing<T>; empty: string; row: Snippet<[T]> } =
    $props();
</script>

{#if listing.error}
  <Failure error={listing.error} />
{:else if !listing.rows}
  <p class="muted" role="status">{t('shell.loading')}</p>
{:else if listing.rows.length}
  <ul>
    {#each listing.rows as one (one.id)}<li>{@render row(one)}</li>{/each}
  </ul>
  {#if listing.hasMore}
    <button class="button" onclick={() => listing.more()}>{t('office.more')}</button>
  {/if}
{:else}
  <p class="muted">{empty}</p>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }
  li > :global(:first-child) {
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
