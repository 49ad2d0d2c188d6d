<!-- @component `/openings`: the grid; `/GAME/ROW/COLUMN`: one opening; and then `/practice`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { queryValue } from '../browser/router.svelte';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Loader from '../ui/Loader.svelte';
  import { indexFrom, loadBooks, loadOpening } from './book';
  import Explorer from './Explorer.svelte';
  import Grid from './Grid.svelte';
  import { Rehearsal } from './rehearsal.svelte';
  import { Tour } from './tour.svelte';
  import Trainer from './Trainer.svelte';

  const { path }: { path: string[] } = $props();
  const [game, row, column, part] = untrack(() => path);

  async function open(): Promise<Tour | Rehearsal> {
    const opening = await loadOpening(game, row, column);
    const line = indexFrom(queryValue('line'), opening.lines.length);
    const turn = indexFrom(queryValue('turn'), opening.book.rounds + 1);
    return part === 'practice' ? Rehearsal.open(opening, line) : Tour.open(opening, line, turn);
  }
</script>

{#if row}
  <Loader promise={open()} whole>
    {#snippet children(board)}
      {#if board instanceof Tour}<Explorer tour={board} />{:else}<Trainer rehearsal={board} />{/if}
    {/snippet}
    {#snippet remedy()}
      <a class="button" href="/openings">{t('study.openings.all')}</a>
    {/snippet}
  </Loader>
{:else}
  <Page title={t('study.rooms.openings.title')} width="84rem">
    <Loader promise={loadBooks()}>
      {#snippet children(books)}
        {#each books as book (book.game)}<Grid {book} />{/each}
      {/snippet}
    </Loader>
  </Page>
{/if}
