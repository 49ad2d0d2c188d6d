<!-- @component Turns drawn on the map: a better one solid and round, a played one dashed and square. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Drawing } from '$shell';
  import { INK } from '../art/glyphs';
  import Shape from '../art/Shape.svelte';
  import { arcBetween, centreOf, translate } from '../map/geometry';
  import { isOnMap } from './marks';

  const { sketches, faction }: { sketches: Drawing[]; faction: string } = $props();
  const id = $props.id();

  const SIGN_PITCH = 42;
  /** The two styles bow apart, so that neither hides the other on a step that they share. */
  const BOW = { better: 0.2, played: -0.42 };

  const marks = $derived(
    sketches.flatMap(({ marks, style }) => marks.filter(isOnMap).map((one) => ({ ...one, style }))),
  );
  const signs = $derived(marks.filter(({ sign }) => sign));

  /** The signs of a hex stand in a row above its pieces. */
  function placeOf(mark: (typeof signs)[number]) {
    const row = signs.filter(({ at }) => at === mark.at);
    const { x, y } = centreOf(mark.at);
    return translate({ x: x + (row.indexOf(mark) - (row.length - 1) / 2) * SIGN_PITCH, y: y - 44 });
  }
</script>

{#each ['played', 'better'] as style (style)}
  <marker
    id="{id}-{style}"
    class={style}
    viewBox="-2 -2 14 14"
    refX="3"
    refY="5"
    markerWidth="4.6"
    markerHeight="4.6"
    orient="auto"
  >
    <path class="head" d="M0 0l10 5l-10 5z" />
  </marker>
{/each}
{#each marks as { from, at, style }, index (index)}
  {#if from}
    {const d = $derived(arcBetween(from, at, BOW[style]))}
    <g class={style} data-sketch={style} fill="none">
      <path class="shaft" {d} stroke={INK} stroke-width="13" />
      <path
        class="shaft"
        {d}
        stroke="currentColor"
        stroke-width="8"
        marker-end="url(#{id}-{style})"
      />
    </g>
  {/if}
{/each}
{#each signs as mark, index (index)}
  <g class={mark.style} data-sketch={mark.style} transform={placeOf(mark)}>
    {const rx = $derived(mark.style === 'better' ? 20 : 2)}
    <rect
      x="-20"
      y="-20"
      width="40"
      height="40"
      {rx}
      fill="#fbf3dc"
      stroke={INK}
      stroke-width="8"
    />
    <rect class="rim" x="-20" y="-20" width="40" height="40" {rx} />
    <Shape name={mark.sign ?? ''} {faction} size={28} />
  </g>
{/each}

<style>
  .better {
    color: var(--better);
  }
  .played {
    color: var(--played);
  }
  .head {
    fill: currentColor;
    stroke: #2a2216;
    stroke-width: 1;
  }
  .played .head {
    fill: #2a2216;
    stroke: currentColor;
    stroke-width: 1.6;
  }
  .played .shaft + .shaft {
    stroke-dasharray: 11 8;
  }
  .rim {
    fill: none;
    stroke: currentColor;
    stroke-width: 5;
  }
  .played .rim {
    stroke-dasharray: 10 6;
  }
</style>
