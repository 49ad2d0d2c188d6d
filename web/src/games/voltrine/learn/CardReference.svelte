<!-- @component All fifteen cards, each with what it beats and what beats it. -->
<script lang="ts">
  import { t } from '$shell';
  import PlayingCard from '../art/PlayingCard.svelte';
  import type { Components } from '../types';
  import { cardName } from '../words/names';

  const { components }: { components: Components } = $props();
</script>

<ul class="voltrine voltrine-velvet">
  {#each components.cards as face (face.value)}
    {const above = $derived(components.cards.find(({ beats }) => beats === face.value))}
    <li data-group={face.group}>
      <PlayingCard {face} />
      <span class="sr-only">{cardName(components, face.value)}</span>
      <b>{t(`voltrine.group.${face.group}.name`)}</b>
      <span>{t('voltrine.figure.beats', { value: face.beats })}</span>
      <span>{t('voltrine.figure.fallsTo', { value: above?.value })}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    --w: 5.75rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(var(--w), 17%), 1fr));
    gap: var(--space-4) var(--space-2);
    margin: 0;
    padding: var(--space-4) var(--space-2);
    border-radius: var(--radius-large);
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    justify-items: center;
    font-size: var(--text-sm);
    line-height: 1.2;
  }
  b {
    margin-top: var(--space-1);
    color: var(--tint);
  }
</style>
