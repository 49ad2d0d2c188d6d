<!-- @component A glyph inside an SVG, centred on (x, y). With a faction it takes its colour and emblem. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { glyphOf, INK } from './glyphs';
  import { heraldryOf } from './heraldry';

  interface Props {
    name: string;
    faction?: string | null;
    x?: number;
    y?: number;
    size?: number;
    /** A rim of this colour, which lifts it off a busy ground. */
    halo?: string;
  }
  const { name, faction, x = 0, y = 0, size = 24, halo }: Props = $props();

  const { layers, badge } = $derived(glyphOf(name));
  const heraldry = $derived(heraldryOf(faction));
  const outline = $derived(layers.map((layer) => (layer.fill ? layer.d : '')).join(''));
  const place = (x: number, y: number, size: number) =>
    `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
</script>

<g
  transform={place(x, y, size)}
  color={name === 'star' && !faction ? '#f0c23c' : heraldry.colour}
  stroke-linejoin="round"
  stroke-linecap="round"
>
  {#if halo}<path d={outline} fill={halo} stroke={halo} stroke-width="3" />{/if}
  {#each layers as { d, fill, line }, index (index)}
    <path {d} fill={fill ?? 'none'} stroke={line?.[0] ?? INK} stroke-width={line?.[1] ?? 1} />
  {/each}
  {#if badge && faction}
    <path d={heraldry.emblem} fill={heraldry.ink} transform={place(...badge)} />
  {/if}
</g>
