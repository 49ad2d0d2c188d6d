<!-- @component The chief things that a line builds, as pictures and counts. -->
<script lang="ts">
  import { tooltip } from '../ui/overlays/tooltip.svelte';
  import { wordItem, type Book } from './book';

  const { book, built }: { book: Book; built: Record<string, number> } = $props();
  const { Sign } = $derived(book.kit.module);
</script>

<span class="built" data-testid="built">
  {#each book.headline.filter((item) => built[item]) as item (item)}
    <span
      role="img"
      aria-label="{wordItem(book, item)}: {built[item]}"
      {@attach tooltip(() => wordItem(book, item))}
    >
      {#if Sign}<Sign name={item} />{:else}{wordItem(book, item)}{/if}
      {built[item]}
    </span>
  {/each}
</span>

<style>
  .built {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.45em;
    font-weight: 700;
  }
  [role='img'] {
    display: inline-flex;
    align-items: center;
    gap: 0.1em;
  }
</style>
