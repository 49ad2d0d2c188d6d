<script lang="ts">
  import SignInForm from '../account/SignInForm.svelte';
  import { api } from '../api/client';
  import type { Season } from '../api/types';
  import { listGames } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Loader from '../ui/Loader.svelte';
  import { wish } from '../visitor/search.svelte';
  import { loadMe, me } from '../visitor/signed-in.svelte';
  import Leaderboard from './Leaderboard.svelte';
  import Queue from './Queue.svelte';

  const pick = (game: string) => wish.update({ game });
</script>

<Page title={t('shell.nav.ranked')}>
  <Loader promise={Promise.all([listGames(), api<Season[]>('GET', '/seasons'), loadMe()])}>
    {#snippet children([games, seasons])}
      {const game = $derived((games.find(({ name }) => name === wish.value.game) ?? games[0]).name)}
      <div class="columns">
        <div class="stack">
          <p class="muted">{t('account.rankedAbout')}</p>
          {#if me.account}<Queue {games} bind:game={() => game, pick} />{:else}<SignInForm />{/if}
        </div>
        <Leaderboard {games} {seasons} bind:game={() => game, pick} />
      </div>
    {/snippet}
  </Loader>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);
  }
  @media (min-width: 900px) {
    .columns {
      grid-template-columns: 25rem minmax(0, 1fr);
    }
  }
</style>
