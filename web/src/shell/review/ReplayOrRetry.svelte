<!-- @component A replay, or a second try at one of its turns. The review goes on behind both. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Replayer } from './replay.svelte';
  import ReplayTable from './ReplayTable.svelte';
  import TryAgain from './TryAgain.svelte';

  const { replayer }: { replayer: Replayer } = $props();
  const { retry } = $derived(replayer);

  onMount(() => {
    void replayer.review.start();
    return () => replayer.review.stop();
  });
</script>

{#if retry}
  <TryAgain
    {retry}
    when={replayer.when(retry.mistake.better.index)}
    onclose={() => replayer.endRetry()}
  />
{:else}
  <ReplayTable {replayer} />
{/if}
