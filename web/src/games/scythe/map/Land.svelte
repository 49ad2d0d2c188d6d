<!-- @component The printed map: terrain, rivers, tunnels and home bases. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { INK } from '../art/glyphs';
  import { heraldryOf } from '../art/heraldry';
  import Shape from '../art/Shape.svelte';
  import type { Components } from '../model';
  import { centreOf, outline, riverBetween, translate } from './geometry';
  import { LOOKS, sceneryOf } from './scenery';

  interface Props {
    components: Components;
    /** The factions in play. The other bases are faded. */
    factions?: string[];
    /** Draw only these hexes. */
    only?: string[];
  }
  const { components, factions, only }: Props = $props();

  const drawn = (hex: string) => !only || only.includes(hex);
  const territories = $derived(components.territories.filter(({ id }) => drawn(id)));
  const rivers = $derived(
    components.rivers
      .filter((banks) => banks.every(drawn))
      .map(([first, second]) => riverBetween(first, second))
      .join(''),
  );
</script>

<g stroke-linejoin="round" stroke-linecap="round">
  {#each [1.3, 1.19, 1.08] as scale (scale)}
    <g fill="#6b5730" opacity="0.11">
      {#each territories as { id } (id)}
        <path d={outline(scale)} transform={translate(centreOf(id))} />
      {/each}
    </g>
  {/each}

  {#each territories as { id, terrain, tunnel } (id)}
    {const { ground, yields } = $derived(LOOKS[terrain])}
    <g transform={translate(centreOf(id))}>
      <path d={outline()} fill={ground} stroke="#54462c" stroke-width="1.6" />
      <path d={outline(0.955)} fill="none" stroke="#fff8e0" stroke-width="2.5" opacity="0.35" />
      <g opacity={terrain === 'factory' ? 1 : 0.72} stroke-width="1.1" transform="scale(1.08 1)">
        {#each sceneryOf(terrain, id) as stroke, index (index)}<path {...stroke} />{/each}
      </g>
      {#if tunnel}
        <path
          d={outline(0.91)}
          fill="none"
          stroke="#a83f24"
          stroke-width="3.5"
          stroke-dasharray="8 7"
        />
        <Shape name="tunnel" x={-42} y={-25} size={26} halo="#f6ecd2" />
      {/if}
      <g opacity="0.8">
        <rect
          x={yields ? -21 : -13}
          y="-50"
          width={yields ? 42 : 26}
          height="18"
          rx="9"
          fill="#f6ecd2"
        />
        {#if yields}<Shape name={yields} x={-10} y={-41} size={16} />{/if}
        <text x={yields ? 8.5 : 0} y="-36.5" fill={INK}>{id}</text>
      </g>
    </g>
  {/each}

  <g fill="none">
    <path d={rivers} stroke="#2c4f63" stroke-width="14" />
    <path d={rivers} stroke="#5c9fc0" stroke-width="10.5" />
    <path d={rivers} stroke="#c9e6ee" stroke-width="1.4" stroke-dasharray="9 12" />
  </g>

  {#each components.home_bases.filter(({ id }) => drawn(id)) as { id, faction, land } (id)}
    {const { colour, ink, emblem } = $derived(heraldryOf(faction))}
    {const home = $derived(centreOf(id))}
    <g transform={translate(home)} opacity={factions?.includes(faction) === false ? 0.28 : 1}>
      {#each land.filter(drawn).map(centreOf) as { x, y }, index (index)}
        {const [dx, dy] = $derived([x - home.x, y - home.y])}
        <path
          d="M{dx * 0.4} {dy * 0.4}L{dx * 0.57} {dy * 0.57}"
          stroke="#54462c"
          stroke-width="13"
          stroke-linecap="butt"
        />
        <path
          d="M{dx * 0.4} {dy * 0.4}L{dx * 0.58} {dy * 0.58}"
          stroke="#e9d9ae"
          stroke-width="10"
          stroke-linecap="butt"
        />
      {/each}
      <ellipse rx="61" ry="48" fill={colour} stroke={INK} stroke-width="1.6" />
      <ellipse rx="53" ry="40" fill="#efe3c2" stroke={INK} stroke-width="0.8" />
      <path d={emblem} transform="translate(-24 -24) scale(2)" fill={INK} opacity="0.14" />
      <circle cy="-42" r="13" fill={colour} stroke={INK} stroke-width="1.2" />
      <path d={emblem} transform="translate(-8.4 -50.4) scale(0.7)" fill={ink} />
    </g>
  {/each}
</g>

<style>
  text {
    font: 700 13px var(--font-body);
    text-anchor: middle;
  }
</style>
