<script lang="ts">
  import { untrack } from 'svelte';
  import type { Lesson } from '../contract';
  import LiveTable from '../table/LiveTable.svelte';
  import Coach from './Coach.svelte';
  import type { LessonRun } from './run.svelte';

  interface Props {
    run: LessonRun;
    following?: Lesson;
    onrestart: () => void;
  }
  const { run, following, onrestart }: Props = $props();

  $effect(() => untrack(() => run.session.connect()));
</script>

<LiveTable session={run.session} guidance={run}>
  {#snippet strip()}<Coach {run} {following} {onrestart} />{/snippet}
</LiveTable>
