<!-- @component An arrow across the table, from one spot to another. -->
<script lang="ts">
  import type { Drawing } from '$shell';
  import { getPlay } from '../play/play.svelte';
  import { elementOf, type Spot } from '../play/spots';

  interface Props {
    from: Spot;
    to: Spot;
    color: string;
    /** For a step of a whole turn. */
    style?: Drawing['style'];
  }
  const { from, to, color, style }: Props = $props();
  const play = getPlay();
  let svg: SVGSVGElement;
  let size = $state<DOMRectReadOnly>();
  let line = $state.raw<{ path: string; head: string } | null>(null);

  /** In pixels: the shortest arrow that still reads as one, and the room left for a target's tag. */
  const [SHORTEST, CLEARANCE] = [40, 12];
  /** A played step runs beside a better one, so that neither hides the other. */
  const ASIDE = 12;

  /** Between facing edges, to hide nothing on either card. Neighbours are too close for that. */
  function endsBetween(boxes: DOMRect[], frame: DOMRect): number[][] {
    const sizes = boxes.map(({ width, height }) => [width / 2, height / 2]);
    const ends = boxes.map(({ x, y }, i) => [x + sizes[i][0] - frame.x, y + sizes[i][1] - frame.y]);
    const apart = (axis: number) => ends[1][axis] - ends[0][axis];
    const axis = [1, 0].find(
      (axis) => Math.abs(apart(axis)) - sizes[0][axis] - sizes[1][axis] > SHORTEST + CLEARANCE,
    );
    if (axis === undefined) return ends;
    const way = Math.sign(apart(axis));
    ends[0][axis] += way * sizes[0][axis];
    // An empty slot has nothing to hide, and is surest named by its centre.
    if (play.cardAt(to)) ends[1][axis] -= way * (sizes[1][axis] + CLEARANCE);
    return ends;
  }

  $effect(() => {
    const [source, target] = [from, to].map((spot) =>
      elementOf(svg.parentElement ?? svg, spot)?.getBoundingClientRect(),
    );
    if (!source || !target || !size) return void (line = null);
    const [start, end] = endsBetween([source, target], svg.getBoundingClientRect());
    const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
    if (style === 'played')
      for (const point of [start, end]) point[Math.abs(dy) > target.height ? 0 : 1] += ASIDE;
    // Across the table it arrives head-on, so that it cannot seem to mean the next card along.
    const bend =
      Math.abs(dy) > target.height
        ? [end[0], start[1] + dy * 0.4]
        : [start[0] + dx / 2 + dy * 0.16, start[1] + dy / 2 - dx * 0.16];
    const angle = (Math.atan2(end[1] - bend[1], end[0] - bend[0]) * 180) / Math.PI;
    line = { path: `M${start}Q${bend} ${end}`, head: `translate(${end}) rotate(${angle})` };
  });
</script>

<div class="frame" bind:contentRect={size}></div>
<svg class="frame" bind:this={svg} style:color aria-hidden="true" data-layout="floats">
  {#if line}
    <g class={style} data-sketch={style}>
      {#if style}<path class="casing" d={line.path} />{/if}
      <path class="shaft" d={line.path} />
      <path class="head" d="M7 0L-11 9L-7 0L-11 -9Z" transform={line.head} />
    </g>
  {/if}
</svg>

<style>
  .frame {
    position: absolute;
    inset: 0;
    z-index: 6;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .shaft {
    fill: none;
    stroke: currentColor;
    stroke-dasharray: 1 9;
    stroke-linecap: round;
    stroke-width: 4.5;
  }
  .head {
    fill: currentColor;
    stroke: #160a10;
  }
  /* A turn's arrows cross other cards, whose values must show through. */
  g[data-sketch] {
    opacity: 0.8;
  }
  .casing {
    fill: none;
    stroke: #160a10;
    stroke-linecap: round;
    stroke-width: 6.5;
  }
  .better .shaft {
    stroke-dasharray: none;
  }
  .played .shaft {
    stroke-dasharray: 8 6;
    stroke-linecap: butt;
  }
  .played .head {
    fill: #160a10;
    stroke: currentColor;
    stroke-width: 2;
  }
</style>
