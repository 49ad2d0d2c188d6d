<!-- @component The Automa's cards, or its four trackers. -->
<script lang="ts">
  import { t } from '$shell';
  import AutomaCard from '../automa/AutomaCard.svelte';
  import Tracker from '../automa/Tracker.svelte';
  import type { Components } from '../model';

  interface Props {
    components: Components;
    shown: 'cards' | 'levels';
    /** The one card to show. */
    card?: number;
  }
  const { components, shown, card }: Props = $props();
  const { cards, levels } = $derived(components.automa);
</script>

<div class="figures">
  {#if shown === 'cards'}
    {#each card ? [card] : cards.map(({ number }) => number) as each (each)}<AutomaCard
        card={each}
        {components}
      />{/each}
  {:else}
    {#each Object.entries(levels) as [name, level] (name)}
      <div><b>{t(`scythe.option.automa.value.${name}`)}</b><Tracker {level} /></div>
    {/each}
  {/if}
</div>

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-3);
  }
</style>
