<!-- @component `/profile?name=ACCOUNT` -->
<script lang="ts">
  import { api } from '../api/client';
  import type { Profile } from '../api/types';
  import { queryValue } from '../browser/router.svelte';
  import { listGames } from '../catalogue/catalogue';
  import { formatList, t } from '../i18n/i18n.svelte';
  import { formatDate, formatDay } from '../i18n/time';
  import Page from '../layout/Page.svelte';
  import LineChart from '../ui/LineChart.svelte';
  import Loader from '../ui/Loader.svelte';

  const address = `/profiles/${encodeURIComponent(queryValue('name') ?? '-')}`;

  /** A tick at the first game of each day. The chart's first point is the rating before any game. */
  function dayTicks(history: Profile['history']) {
    const days = history.map(({ at }) => formatDay(at)).reverse();
    return days.flatMap((label, at) => (label === days[at - 1] ? [] : { x: at + 1, label }));
  }
</script>

<Loader promise={Promise.all([api<Profile>('GET', address), listGames()])} whole>
  {#snippet children([profile, games])}
    <Page title={profile.account} width="52rem">
      <div class="stack">
        <p class="muted">{t('account.since', { date: formatDate(profile.created_at) })}</p>
        {#each games as { name, title } (name)}
          {const standing = profile.standings.find(({ game }) => game === name)}
          {const history = profile.history.filter(({ game }) => game === name)}
          {const oldest = history.at(-1)}
          <section class="panel stack">
            <header class="button-row">
              <h2>{title}</h2>
              {#if standing}
                <span class="muted">
                  {t('account.record', { games: standing.games, wins: standing.wins })}
                </span>
                <strong>{standing.rating}{standing.provisional ? '?' : ''}</strong>
              {/if}
            </header>
            {#if oldest}
              {const values = [
                oldest.rating - oldest.change,
                ...history.map(({ rating }) => rating).reverse(),
              ]}
              <LineChart
                label={t('account.column.rating')}
                xs={[...values.keys()]}
                series={[{ name: title, color: 'var(--accent)', values }]}
                ticks={dayTicks(history)}
              />
              <div class="scrolls">
                <table class="data-table">
                  <thead>
                    <tr>
                      {#each ['date', 'players', 'place', 'rating'] as column (column)}<th>
                          {t(`account.column.${column}`)}
                        </th>{/each}
                    </tr>
                  </thead>
                  <tbody>
                    {#each history as { table, at, players, rank, rating, change } (table)}
                      <tr>
                        <td><a href="/replay/{table}">{formatDate(at)}</a></td>
                        <td>{formatList(players.filter((player) => player !== null))}</td>
                        <td>{rank}</td>
                        <td>
                          {rating}
                          <span class={change < 0 ? 'fell' : 'rose'}>
                            {change < 0 ? '−' : '+'}{Math.abs(change)}
                          </span>
                        </td>
                      </tr>
                    {/each}
                  </tbody>
                </table>
              </div>
            {:else}
              <p class="muted">{t('account.noRankedGames')}</p>
            {/if}
          </section>
        {/each}
      </div>
    </Page>
  {/snippet}
</Loader>

<style>
  h2 {
    margin-right: auto;
  }
  strong {
    color: var(--accent);
    font-size: var(--text-2xl);
  }
  .rose {
    color: var(--gain);
  }
  .fell {
    color: var(--cost);
  }
</style>
