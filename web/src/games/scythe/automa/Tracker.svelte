<!-- @component The Automa's tracker: where it is confined, where it places stars, and its marker. -->
<script lang="ts">
  import { formatList, t, tooltip } from '$shell';
  import Icon from '../art/Icon.svelte';
  import { range } from '../model';
  import type { AutomaTracker } from '../types';

  const { level, marker }: { level: AutomaTracker; marker?: number } = $props();

  const { stars, confined_until } = $derived(level);
  const text = $derived(
    t('scythe.automa.tracker', {
      marker: marker ?? 'none',
      free: confined_until,
      stars: formatList(stars.map(String)),
    }),
  );
</script>

<div
  class="tracker"
  role="img"
  aria-label={text}
  data-part="tracker"
  data-marker={marker}
  {@attach tooltip(() => ({ text, rule: 'automaLevels' }))}
>
  {#each range(Math.max(...stars) + 1) as space (space)}
    <span
      class={{
        confined: space < confined_until,
        here: space === marker,
        past: space < (marker ?? 0),
      }}
    >
      {#if stars.includes(space)}<Icon name="star" size={1.25} />{:else}{space}{/if}
    </span>
  {/each}
</div>

<style>
  .tracker {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--space, 1.15rem), 1fr));
    gap: 1px;
    font-size: 0.6875rem;
    font-weight: 600;
    letter-spacing: -0.04em;
  }
  span {
    display: grid;
    place-content: center;
    height: var(--space-height, 1.15rem);
    background: #4d4330;
    color: #fffaf0;
    transition: background-color var(--slide);
  }
  .past {
    background: #2f291e;
  }
  .confined {
    background: #2d5873;
    text-decoration: underline wavy 1px;
  }
  .here {
    border-radius: 4px;
    outline: 2px solid var(--glow);
    z-index: 1;
    background: var(--glow);
    color: #2a2216;
    font-weight: 800;
  }
</style>
