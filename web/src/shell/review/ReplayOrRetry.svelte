<!-- @component A replay, or a second try at one of its turns. The review goes on behind both. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { addStop, leaveStops, onStop, stopDepth } from '../browser/router.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import type { Replayer } from './replay.svelte';
  import ReplayTable from './ReplayTable.svelte';
  import type { Mistake } from './review.svelte';
  import TryAgain from './TryAgain.svelte';

  const { replayer }: { replayer: Replayer } = $props();
  const { retry, nextMistake } = $derived(replayer);

  onMount(() => {
    void replayer.review.start();
    return () => replayer.review.stop();
  });

  // The browser's Back ends the try, and not the whole review.
  let stopsBelow = 0;
  $effect(() => {
    if (!retry) return;
    untrack(() => {
      stopsBelow = stopDepth();
      addStop(undefined);
    });
    return onStop(() => {
      if (stopDepth() <= stopsBelow) replayer.endRetry();
    });
  });

  function close() {
    replayer.endRetry();
    leaveStops(stopsBelow);
  }

  function goOnTo(mistake: Mistake) {
    close();
    void attempt(() => replayer.showMistake(mistake));
  }
</script>

{#if retry}
  <TryAgain
    {retry}
    when={replayer.when(retry.mistake.better.index)}
    next={nextMistake}
    onnext={goOnTo}
    onclose={close}
  />
{:else}
  <ReplayTable {replayer} />
{/if}
