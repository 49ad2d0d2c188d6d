<!-- @component All that lies on the map: units, structures, tokens and resources. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { INK } from '../art/glyphs';
  import Shape from '../art/Shape.svelte';
  import { RESOURCES, type View } from '../model';
  import type { PlacedGroup } from './crowd';
  import { centreOf } from './geometry';

  interface Props {
    groups: PlacedGroup[];
    resources?: View['resources'];
    encounters?: string[];
    /** Flags and Traps. */
    tokens?: { hex: string; name: string; faction: string }[];
    /** How a piece stands out, if it does. */
    stateOf?: (group: PlacedGroup, id: string) => 'ready' | 'held' | 'spent' | undefined;
  }
  const { groups, resources = {}, encounters = [], tokens = [], stateOf }: Props = $props();

  const PAPER = '#fbf3dc';
  const HALOS = { ready: '#ffc926', held: '#ffc926', spent: PAPER };

  // A fixed order keeps each piece's element in place, so that it slides.
  const pieces = $derived(
    groups
      .flatMap((group) =>
        group.ids.map((id, index) => ({
          key: `${group.faction} ${id}`,
          group,
          id,
          ...group.points[index],
        })),
      )
      .sort((a, b) => a.key.localeCompare(b.key)),
  );

  const piles = $derived(
    Object.entries(resources).flatMap(([hex, held]) => {
      const kinds = RESOURCES.filter((resource) => held[resource]);
      const { x, y } = centreOf(hex);
      const pitch = kinds.length > 2 ? (kinds.length > 3 ? 30 : 39) : 43;
      return kinds.map((resource, index) => ({
        key: `${hex} ${resource}`,
        resource,
        count: held[resource],
        x: x + (index - (kinds.length - 1) / 2) * pitch,
        y: y + 35,
        tight: kinds.length > 3,
      }));
    }),
  );
</script>

{#each encounters as hex (hex)}
  {const { x, y } = $derived(centreOf(hex))}
  <Shape name="encounter" x={x + 43} y={y - 24} size={31} halo={PAPER} />
{/each}
{#each tokens as { hex, name, faction } (hex + faction)}
  {const { x, y } = $derived(centreOf(hex))}
  <g class="placed" style:translate="{x + 45}px {y - 34}px" data-token="{name}:{hex}">
    <Shape {name} {faction} size={31} halo={PAPER} />
  </g>
{/each}

{#each pieces as { key, group, id, x, y } (key)}
  {const state = $derived(stateOf?.(group, id))}
  <g
    class={['placed', state]}
    style:translate="{x}px {state === 'held' ? y - 7 : y}px"
    style:scale={group.size / 24}
    data-piece="{key} {group.hex}"
  >
    <ellipse cy="11" rx="10.5" ry="2.6" fill={INK} opacity="0.35" />
    {#if state === 'ready' || state === 'held'}<circle r="13" class="aura" />{/if}
    <Shape name={group.kind} faction={group.faction} halo={HALOS[state ?? 'spent']} />
  </g>
{/each}

{#each groups.filter((group) => group.stacked) as { hex, seat, kind, ids, points, size } (hex + seat + kind)}
  {const { x, y } = $derived(points[points.length - 1])}
  <g class="placed" style:translate="{x + size * 0.3}px {y - size * 0.45}px">
    <circle r="9.5" fill={INK} stroke={PAPER} stroke-width="1.5" />
    <text y="5" fill={PAPER}>{ids.length}</text>
  </g>
{/each}

{#each piles as { key, resource, count, x, y, tight } (key)}
  <g class="placed" style:translate="{x}px {y}px" style:scale={tight ? 0.8 : 1} data-pile={key}>
    <rect
      x="-12"
      y="-10"
      width={count > 9 ? 38 : 31}
      height="20"
      rx="10"
      fill={INK}
      stroke={PAPER}
    />
    <Shape name={resource} x={-8} size={23} halo={PAPER} />
    <text x={count > 9 ? 14 : 11} y="5.5" fill={PAPER}>{count}</text>
  </g>
{/each}

<style>
  .placed {
    animation: land var(--slide) ease-out;
    transition:
      translate 500ms ease-in-out,
      scale 500ms;
  }
  .aura {
    fill: #ffd45e;
    opacity: 0.55;
  }
  .spent {
    opacity: 0.72;
  }
  text {
    font: 700 16px var(--font-body);
    text-anchor: middle;
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translateY(-14px);
    }
  }
</style>
