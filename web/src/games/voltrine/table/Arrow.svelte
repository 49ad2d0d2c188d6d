<!-- @component An arrow across the table, from one spot to another. -->
<script lang="ts">
  import { elementOf, type Spot } from '../play/spots';

  const { from, to, color }: { from: Spot; to: Spot; color: string } = $props();
  let svg: SVGSVGElement;
  let size = $state<DOMRectReadOnly>();
  let line = $state.raw<{ path: string; head: string } | null>(null);

  $effect(() => {
    const frame = svg.getBoundingClientRect();
    const [start, end] = [from, to].map((spot) => {
      const box = elementOf(svg.parentElement ?? svg, spot)?.getBoundingClientRect();
      return box && [box.x + box.width / 2 - frame.x, box.y + box.height / 2 - frame.y];
    });
    if (!start || !end || !size) return void (line = null);
    const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
    const bend = [start[0] + dx / 2 + dy * 0.16, start[1] + dy / 2 - dx * 0.16];
    const angle = (Math.atan2(end[1] - bend[1], end[0] - bend[0]) * 180) / Math.PI;
    line = { path: `M${start}Q${bend} ${end}`, head: `translate(${end}) rotate(${angle})` };
  });
</script>

<div class="frame" bind:contentRect={size}></div>
<svg class="frame" bind:this={svg} style:color aria-hidden="true">
  {#if line}
    <path class="shaft" d={line.path} />
    <path class="head" d="M7 0L-11 9L-7 0L-11 -9Z" transform={line.head} />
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
</style>
