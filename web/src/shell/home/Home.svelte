<script lang="ts">
  import { listGames } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import TableList from '../lobby/TableList.svelte';
  import Loader from '../ui/Loader.svelte';
  import { isAwaited, isUnfinished } from '../visitor/calls';
  import { MyTables } from '../visitor/my-tables.svelte';
  import GameCard from './GameCard.svelte';

  const SHOWN = 2;
  const mine = new MyTables();
  const unfinished = $derived(
    mine.value?.filter(
      (table) => table.replaced_at === null && (isUnfinished(table) || isAwaited(table)),
    ) ?? [],
  );
</script>

<Page {mine}>
  <div class="hero">
    <h1>{t('home.headline')}</h1>
    <p class="muted">{t('home.lead')}</p>
  </div>
  <Loader promise={listGames()}>
    {#snippet children(games)}
      {#if unfinished.length}
        <section class="stack">
          <h2>{t('home.continue')}</h2>
          <TableList tables={unfinished.slice(0, SHOWN)} {games} />
          {#if unfinished.length > SHOWN}<a href="/games">{t('home.allGames')}</a>{/if}
        </section>
      {/if}
      <div class="games">
        {#each games as game (game.name)}<GameCard {game} />{/each}
      </div>
    {/snippet}
  </Loader>
</Page>

<style>
  .hero {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    margin-bottom: var(--space-5);
    text-align: center;
  }
  h1 {
    font: 600 clamp(1.6rem, 4vw, 2.6rem) / 1.15 var(--font-display);
    text-wrap: balance;
  }
  .hero p {
    max-width: 46rem;
    font-size: var(--text-lg);
    text-wrap: balance;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-5);
  }
  section {
    gap: var(--space-2);
    margin-bottom: var(--space-5);
  }
</style>
