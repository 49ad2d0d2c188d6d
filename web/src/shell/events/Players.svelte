<!-- @component The players of one game, with their places once it has any. -->
<script lang="ts">
  import Crown from '~icons/lucide/crown';
  import { t } from '../i18n/i18n.svelte';
  import { hasWon } from './wording';

  interface Props {
    names: string[];
    places: number[];
    /** What to add after each name, such as a score. */
    notes?: string[];
  }
  const { names, places, notes = [] }: Props = $props();
</script>

<ul>
  {#each names as name, position (position)}
    {const won = $derived(hasWon(places, position))}
    <li class={{ won }}>
      {#if won}<Crown role="img" aria-label={t('events.winner')} />{/if}
      {name}
      {#if names.length > 2 && places.length && !won}
        <span class="muted">({t('events.place', { place: places[position] })})</span>
      {/if}
      {#if notes[position]}<span class="muted">{notes[position]}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.45em;
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
  li:not(:last-child)::after {
    margin-left: 0.2em;
    color: var(--text-muted);
    content: '–' / '';
  }
  .won {
    color: var(--accent);
    font-weight: 700;
  }
  .won :global(svg) {
    width: 1em;
    height: 1em;
    vertical-align: -0.1em;
  }
  .muted {
    font-size: 0.875em;
    font-weight: 400;
  }
</style>
