<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/client';
  import type { GameSummary, Leaderboard, Season } from '../api/types';
  import { titleOf } from '../catalogue/catalogue';
  import { seasonName } from '../catalogue/seasons';
  import { t } from '../i18n/i18n.svelte';
  import Loader from '../ui/Loader.svelte';
  import Segments from '../ui/forms/Segments.svelte';
  import { me, profileAddress } from '../visitor/signed-in.svelte';

  interface Props {
    games: GameSummary[];
    seasons: Season[];
    game: string;
  }
  let { games, seasons, game = $bindable() }: Props = $props();

  let season = $state(untrack(() => Math.max(1, ...seasons.map(({ number }) => number))));
  const board = $derived(api<Leaderboard>('GET', `/leaderboards/${game}`, { query: { season } }));
</script>

<section class="panel stack">
  <header class="button-row">
    <h2>{t('account.leaderboard')}</h2>
    <Segments
      label={t('account.leaderboard')}
      hideLabel
      choices={games.map(({ name }) => name)}
      word={(name) => titleOf(games, name)}
      bind:value={game}
    />
    {#if seasons.length > 1}
      <select class="input" aria-label={t('account.season')} bind:value={season}>
        {#each seasons as one (one.number)}<option value={one.number}>
            {seasonName(one)}
          </option>{/each}
      </select>
    {/if}
  </header>
  <Loader promise={board}>
    {#snippet children({ standings })}
      {#if standings.length}
        <div class="scrolls">
          <table class="data-table">
            <thead>
              <tr>
                <th>#</th>
                {#each ['player', 'rating', 'games', 'wins'] as column (column)}<th>
                    {t(`account.column.${column}`)}
                  </th>{/each}
              </tr>
            </thead>
            <tbody>
              {#each standings as { account, rating, provisional, games: played, wins }, index (account)}
                <tr class={{ mine: account === me.account }}>
                  <td>{index + 1}</td>
                  <th scope="row"><a href={profileAddress(account)}>{account}</a></th>
                  <td>{rating}{provisional ? '?' : ''}</td>
                  <td>{played}</td>
                  <td>{wins}</td>
                </tr>
              {/each}
            </tbody>
          </table>
        </div>
        <small class="muted">{t('account.provisional')}</small>
      {:else}
        <p class="muted">{t('account.emptyBoard')}</p>
      {/if}
    {/snippet}
  </Loader>
</section>

<style>
  h2 {
    margin-right: auto;
  }
  .mine {
    background: var(--surface-raised);
  }
</style>
