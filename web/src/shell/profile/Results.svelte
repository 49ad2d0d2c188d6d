<!-- @component The games that count, newest first, with the rating after each ranked one. -->
<script lang="ts">
  import type { CountedGame, RatedGame } from '../api/types';
  import { wordValue } from '../catalogue/options';
  import { formatList, t } from '../i18n/i18n.svelte';
  import { formatDate } from '../i18n/time';

  const { results, history }: { results: CountedGame[]; history: RatedGame[] } = $props();

  const PAGE = 20;
  let most = $state(PAGE);

  function details({ game, picks, score, source }: CountedGame): string {
    return [
      ...Object.entries(picks).map(([option, value]) => wordValue(game, option, value)),
      score && t('ranked.profile.score', { score }),
      source !== 'rated' && t('ranked.profile.source', { source }),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<table class="data-table" aria-label={t('account.column.games')}>
  <thead>
    <tr>
      <th>{t('account.column.games')}</th>
      <th class="figure">{t('account.column.place')}</th>
      <th class="figure">{t('account.column.rating')}</th>
    </tr>
  </thead>
  <tbody>
    {#each results.slice(0, most) as result (result.id)}
      {const rated = $derived(history.find(({ table }) => table === result.table))}
      {const date = $derived(formatDate(result.at))}
      <tr>
        <td>
          <div class="game">
            {#if result.table}<a href="/replay/{result.table}">{date}</a>{:else}<span>
                {date}
              </span>{/if}
            <span>
              {formatList(result.players.map((name) => name ?? t('account.formerMember')))}
            </span>
            <small class="muted">{details(result)}</small>
          </div>
        </td>
        <td class="figure">{result.rank}</td>
        <td class="figure">
          {#if rated}
            {rated.rating}
            <span class={rated.change < 0 ? 'fell' : 'rose'}>
              {rated.change < 0 ? '−' : '+'}{Math.abs(rated.change)}
            </span>
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
{#if results.length > most}
  <button class="button" onclick={() => (most += 5 * PAGE)}>{t('home.olderGames')}</button>
{/if}

<style>
  .data-table :is(th, td):first-child {
    padding-left: 0;
  }
  .data-table .figure {
    width: 1%;
    padding-inline: var(--space-4) 0;
    text-align: right;
    white-space: nowrap;
  }
  .game {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-3);
    overflow-wrap: anywhere;
  }
  .rose {
    color: var(--gain);
  }
  .fell {
    color: var(--cost);
  }
</style>
