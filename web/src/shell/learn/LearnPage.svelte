<!-- @component `/learn/GAME` lists the lessons, and `/learn/GAME/LESSON` runs one. -->
<script lang="ts">
  import { ApiError } from '../api/client';
  import { navigate } from '../browser/router.svelte';
  import { loadKit } from '../catalogue/catalogue';
  import Loader from '../ui/Loader.svelte';
  import LessonList from './LessonList.svelte';
  import LessonTable from './LessonTable.svelte';
  import { noteProgress } from './progress';
  import { LessonRun } from './run.svelte';

  const { path }: { path: string[] } = $props();

  async function load([game = '-', id]: string[]) {
    const kit = await loadKit(game);
    const lessons = (await kit.module.lessons?.()) ?? [];
    if (!id) return { kit, lessons };
    const index = lessons.findIndex((lesson) => lesson.id === id);
    if (index < 0) throw new ApiError(404, 'no_page');
    return {
      kit,
      lessons,
      following: lessons[index + 1],
      run: await LessonRun.start(kit, lessons[index]),
    };
  }

  function restart() {
    noteProgress(path[0], path[1], { table: undefined });
    navigate(location.pathname, { replace: true });
  }
</script>

<Loader promise={load(path)} whole>
  {#snippet children({ kit, lessons, run, following })}
    {#if run}<LessonTable {run} {following} onrestart={restart} />{:else}<LessonList
        {kit}
        {lessons}
      />{/if}
  {/snippet}
</Loader>
