<!-- @component A member at one game: their rating, their records and the games behind them. -->
<script lang="ts">
  import type { GameSummary, Profile, SeasonStanding } from '../api/types';
  import { gameOptions, optionText, wordValue } from '../catalogue/options';
  import { seasonName } from '../catalogue/seasons';
  import { language, t } from '../i18n/i18n.svelte';
  import { formatDay } from '../i18n/time';
  import LineChart from '../ui/LineChart.svelte';
  import { profileAddress } from '../visitor/signed-in.svelte';
  import Results from './Results.svelte';
  import Tally from './Tally.svelte';

  const { profile, game }: { profile: Profile; game: GameSummary } = $props();

  const ofGame = <T extends { game: string }>(all: T[]) =>
    all.filter((one) => one.game === game.name);
  const seasons = $derived(ofGame(profile.seasons));
  const history = $derived(ofGame(profile.history).toReversed());
  const record = $derived(ofGame(profile.records).at(0));
  const latest = $derived(seasons.at(0));

  /** A tick at the first game of each day. The chart's first point is the rating before any game. */
  const ticks = $derived.by(() => {
    const days = history.map(({ at }) => formatDay(at));
    return days.flatMap((label, at) => (label === days[at - 1] ? [] : { x: at + 1, label }));
  });

  const wordRating = ({ rating, provisional }: SeasonStanding) => rating + (provisional ? '?' : '');
  const share = (wins: number, games: number) =>
    (wins / games).toLocaleString(language(), { style: 'percent' });
  const column = (name: string) => t(`account.column.${name}`);
</script>

<section class="panel stack" aria-label={game.title}>
  <header class="button-row">
    <h2>{game.title}</h2>
    {#if record}
      <span class="muted">{t('account.record', { games: record.games, wins: record.wins })}</span>
    {/if}
    {#if latest}
      <!-- A new season keeps the rating, and makes it provisional again. -->
      <strong data-testid="rating">
        {wordRating({ ...latest, provisional: latest.provisional || !latest.current })}
      </strong>
    {/if}
  </header>
  {#if latest && !latest.current}
    <p class="muted">{t('ranked.profile.carried', { season: seasonName(latest.season) })}</p>
  {/if}
  {#if latest?.provisional}<small class="muted">{t('account.provisional')}</small>{/if}
  {#if history.length}
    {const values = $derived([
      history[0].rating - history[0].change,
      ...history.map(({ rating }) => rating),
    ])}
    <LineChart
      label={column('rating')}
      xs={[...values.keys()]}
      series={[{ name: game.title, color: 'var(--accent)', values }]}
      {ticks}
    />
  {/if}
  {#if record}
    <div class="tallies">
      {#each gameOptions(game) as { name } (name)}
        <Tally
          heading={optionText(game.name, name, 'label') ?? name}
          columns={[column('games'), column('wins'), '%']}
          rows={record.picks
            .filter(({ option }) => option === name)
            .map(({ value, games, wins }) => ({
              name: wordValue(game.name, name, value),
              cells: [games, wins, share(wins, games)],
            }))}
        />
      {/each}
      <Tally
        heading={t('ranked.profile.opponent')}
        columns={[column('games'), t('ranked.profile.ahead'), t('ranked.profile.behind')]}
        rows={record.opponents.map(({ account, games, ahead, behind }) => ({
          name: account ?? t('account.formerMember'),
          href: account ? profileAddress(account) : undefined,
          cells: [games, ahead, behind],
        }))}
      />
      <Tally
        heading={t('account.season')}
        columns={[column('games'), column('wins'), column('rating')]}
        rows={seasons.map((one) => ({
          name: seasonName(one.season),
          cells: [one.games, one.wins, wordRating(one)],
        }))}
      />
    </div>
    <Results results={ofGame(profile.results)} {history} />
  {:else if !latest}
    <p class="muted">{t('account.noRankedGames')}</p>
  {/if}
</section>

<style>
  h2 {
    margin-right: auto;
  }
  strong {
    color: var(--accent);
    font-size: var(--text-2xl);
  }
  .tallies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-4) var(--space-6);
  }
</style>
