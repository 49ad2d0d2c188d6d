<!-- @component What just happened on the map: arrows for others' moves, and figures that float up. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { untrack } from 'svelte';
  import { INK } from '../art/glyphs';
  import { heraldryOf } from '../art/heraldry';
  import Shape from '../art/Shape.svelte';
  import { factionOf, type Event, type EventOf, type View } from '../model';
  import Arrow from './Arrow.svelte';
  import { centreOf, translate } from './geometry';

  const { events, view }: { events: Event[]; view: View } = $props();

  /** Each seat's steps stay until that seat next picks a section, or the viewer does. */
  let steps = $state.raw<EventOf<'step'>[]>([]);
  $effect(() => {
    const { viewer } = untrack(() => view);
    let kept = events.length > 0 ? untrack(() => steps) : [];
    for (const event of events) {
      if (event.kind === 'section')
        kept = kept.filter(({ seat }) => ![seat, viewer].includes(event.seat));
      else if (event.kind === 'step' && event.seat !== viewer) kept = [...kept, event];
    }
    steps = kept;
  });

  const figures = $derived(
    events.flatMap((event) =>
      (event.kind === 'gain' || event.kind === 'pay') && event.hex && event.amount > 0
        ? [{ ...event, hex: event.hex }]
        : [],
    ),
  );
</script>

{#each steps as { seat, origin, hex }, index (index)}
  <g opacity="0.8">
    <Arrow from={origin} to={hex} colour={heraldryOf(factionOf(view, seat)).colour} />
  </g>
{/each}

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
