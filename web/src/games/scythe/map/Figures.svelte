<!-- @component What was just gained or paid on a hex, floating up from it. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { INK } from '../art/glyphs';
  import Shape from '../art/Shape.svelte';
  import type { Event } from '../model';
  import { centreOf, translate } from './geometry';

  const { events }: { events: Event[] } = $props();

  const figures = $derived(
    events.flatMap((event) =>
      (event.kind === 'gain' || event.kind === 'pay') && event.hex && event.amount > 0
        ? [{ ...event, hex: event.hex }]
        : [],
    ),
  );
</script>

{#each figures as figure (figure)}
  <g transform={translate(centreOf(figure.hex))}>
    <g class="figure">
      <rect
        x="-32"
        y="-16"
        width="64"
        height="32"
        rx="16"
        fill={figure.kind === 'gain' ? 'var(--scythe-green)' : 'var(--scythe-red)'}
        stroke={INK}
      />
      <text x="-10" y="7">{figure.kind === 'gain' ? '+' : '−'}{figure.amount}</text>
      <Shape name={figure.good} x={15} size={24} />
    </g>
  </g>
{/each}

<style>
  .figure {
    animation: float 1300ms ease-out;
    opacity: 0;
  }
  text {
    fill: #fffaf0;
    font: 700 21px var(--font-body);
    text-anchor: middle;
  }
  @keyframes float {
    0% {
      opacity: 1;
      translate: 0 0;
    }
    70% {
      opacity: 1;
    }
    100% {
      translate: 0 -55px;
    }
  }
</style>
