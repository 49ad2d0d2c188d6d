<!-- @component `/puzzles/GAME` lists a game's puzzles, and `/puzzles/GAME/ID` sets one. -->
<script lang="ts">
  import { ApiError } from '../api/client';
  import { listGames, loadKit } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import Loader from '../ui/Loader.svelte';
  import { Attempt } from './attempt.svelte';
  import PuzzleList from './PuzzleList.svelte';
  import PuzzleTable from './PuzzleTable.svelte';
  import { loadSets, setOf } from './sets';

  const { path }: { path: string[] } = $props();

  async function loadList(game?: string) {
    const [sets, games] = await Promise.all([loadSets(), listGames()]);
    const set = setOf(sets, game);
    return { sets, set, games, kit: await loadKit(set.game) };
  }

  async function loadPuzzle(game: string, id: string) {
    const [sets, attempt] = await Promise.all([loadSets(), Attempt.open(game, id)]);
    const set = setOf(sets, game);
    const puzzle = set.puzzles.find((one) => one.id === id);
    if (!puzzle) throw new ApiError(404, 'no_such_puzzle');
    return { set, puzzle, attempt };
  }
</script>

{#if path.length < 2}
  <Loader promise={loadList(path.at(0))} whole>
    {#snippet children(loaded)}<PuzzleList {...loaded} />{/snippet}
  </Loader>
{:else}
  <Loader promise={loadPuzzle(path[0], path[1])} whole>
    {#snippet children(loaded)}<PuzzleTable {...loaded} />{/snippet}
    {#snippet remedy()}<a class="button" href="/puzzles">{t('study.puzzles.all')}</a>{/snippet}
  </Loader>
{/if}
