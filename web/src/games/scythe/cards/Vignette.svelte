<!-- @component A small picture of what an objective counts. -->
<script lang="ts">
  import Shape from '../art/Shape.svelte';
  import { outline } from '../map/geometry';
  import { LOOKS, sceneryOf } from '../map/scenery';
  import type { Terrain } from '../model';

  const { count, terrain }: { count: string; terrain?: Terrain } = $props();

  const PLACES: Record<string, Terrain> = {
    controlled_around_one_lake: 'lake',
    controlled_next_to_factory: 'factory',
    next_to_factory: 'factory',
    factory_cards: 'factory',
  };
  const GLYPHS: Record<string, string> = {
    controlled_tunnels: 'tunnel',
    workers_driven_off: 'combat',
    workers_minus_recruits: 'recruit',
    resources_of_one_kind: 'wood',
    worked_terrain_kinds: 'worker',
    structures_next_to_home: 'armory',
    pieces: 'mech',
  };
  const place = $derived(terrain ?? PLACES[count]);
</script>

<svg viewBox="-74 -63 148 126" aria-hidden="true" stroke-linejoin="round" stroke-linecap="round">
  {#if place}
    <path d={outline()} fill={LOOKS[place].ground} stroke="#54462c" stroke-width="2" />
    {#each sceneryOf(place, 'E4') as stroke, index (index)}<path {...stroke} />{/each}
  {:else}
    <Shape name={GLYPHS[count] ?? count} size={100} />
  {/if}
</svg>

<style>
  svg {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
    max-height: 4.5rem;
    margin-block: auto;
    opacity: 0.85;
  }
</style>
