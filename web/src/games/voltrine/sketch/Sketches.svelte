<!-- @component Turns drawn on the table: a better one solid, a played one dashed. -->
<script lang="ts">
  import type { Drawing } from '$shell';
  import Arrow from '../table/Arrow.svelte';
  import type { View } from '../types';
  import { spotFor } from './marks';
  import Sign from './Sign.svelte';

  const { sketches, view }: { sketches: Drawing[]; view: View } = $props();
</script>

{#each sketches as { marks, style }, turn (turn)}
  {#each marks as { from, at, sign }, index (index)}
    {#if from}
      <Arrow from={spotFor(from, view)} to={spotFor(at, view)} color="var(--{style})" {style} />
    {:else if sign}
      <Sign spot={spotFor(at, view)} {sign} {style} />
    {/if}
  {/each}
{/each}
