<!-- @component A corner of the map with a few pieces and arrows, or all of it. -->
<script lang="ts">
  import Arrow from '../map/Arrow.svelte';
  import { placeArmies, type Army } from '../map/crowd';
  import { boxAround, MAP, viewBoxOf } from '../map/geometry';
  import Land from '../map/Land.svelte';
  import Pieces from '../map/Pieces.svelte';
  import type { Components, View } from '../model';

  interface Props {
    components: Components;
    /** Separated by spaces. Without it the whole map is drawn. */
    hexes?: string;
    armies?: Partial<Army>[];
    resources?: View['resources'];
    arrows?: [from: string, to: string][];
  }
  const { components, hexes, armies = [], resources, arrows = [] }: Props = $props();

  const NOBODY: Army = { faction: '', character: '', mechs: [], workers: [], structures: {} };
  const only = $derived(hexes?.split(' '));
  const box = $derived(only ? boxAround(only, 22) : MAP);
  const encounters = $derived(
    components.territories
      .filter(({ id, encounter }) => encounter && (only?.includes(id) ?? true))
      .map(({ id }) => id),
  );
</script>

<svg
  class="paper scythe-print"
  viewBox={viewBoxOf(box)}
  style:max-width="{box.width * 0.9}px"
  aria-hidden="true"
>
  <Land {components} {only} />
  <Pieces
    groups={placeArmies(armies.map((army) => ({ ...NOBODY, ...army })))}
    {resources}
    {encounters}
  />
  {#each arrows as [from, to] (from + to)}<Arrow {from} {to} colour="#ffd45e" />{/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    margin: auto;
  }
</style>
