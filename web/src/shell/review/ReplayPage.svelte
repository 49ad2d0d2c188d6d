<!-- @component `/replay/ID?step=N` -->
<script lang="ts">
  import { queryValue } from '../browser/router.svelte';
  import Loader from '../ui/Loader.svelte';
  import { Replayer } from './replay.svelte';
  import ReplayOrRetry from './ReplayOrRetry.svelte';

  const { path }: { path: string[] } = $props();
</script>

<Loader promise={Replayer.open(path[0] ?? '-', Number(queryValue('step')))} whole>
  {#snippet children(replayer)}<ReplayOrRetry {replayer} />{/snippet}
</Loader>
