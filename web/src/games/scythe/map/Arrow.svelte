<svelte:options namespace="svg" />

<script lang="ts">
  import { INK } from '../art/glyphs';
  import { arcBetween } from './geometry';

  const { from, to, colour }: { from: string; to: string; colour: string } = $props();
  const id = $props.id();
  const d = $derived(arcBetween(from, to));
</script>

<marker
  {id}
  viewBox="-1 -1 12 12"
  refX="4"
  refY="5"
  markerWidth="4.5"
  markerHeight="4.5"
  orient="auto"
>
  <path
    d="M0 0l10 5l-10 5l2-5z"
    fill={colour}
    stroke={INK}
    stroke-width="0.8"
    stroke-linejoin="round"
  />
</marker>
<path {d} fill="none" stroke={INK} stroke-width="8" stroke-linecap="round" />
<path
  {d}
  fill="none"
  stroke={colour}
  stroke-width="5"
  stroke-linecap="round"
  marker-end="url(#{id})"
/>
