<script lang="ts">
  import type { GameSummary, TableSummary } from '../api/types';
  import { titleOf } from '../catalogue/catalogue';
  import Cover from '../catalogue/Cover.svelte';
  import { seatNames } from '../catalogue/names';
  import { formatList, hasMessage, t } from '../i18n/i18n.svelte';
  import { formatAgo, formatClock } from '../i18n/time';
  import { isAwaited, isChallenge, wordCall } from '../visitor/calls';
  import { wordTimeControl } from './time-control';

  const { tables, games }: { tables: TableSummary[]; games: GameSummary[] } = $props();

  function wordStatus(table: TableSummary): string {
    const { status, result, mine, seats } = table;
    const call = wordCall(table);
    if (call) return call;
    if (table.replaced_at !== null) return t('home.status.replaced');
    if (isChallenge(table)) return t('home.status.challenge', { end: result?.reason ?? 'none' });
    if (status === 'waiting') {
      return t('home.status.waiting', {
        count: seats.filter(({ kind }) => kind === 'open').length,
      });
    }
    if (result?.reason === 'reported') return t('events.outcome.reported');
    if (!result || status === 'aborted') return t(`home.status.${status}`);
    if (mine.length === 1 && !table.imported && result.winners.includes(mine[0]))
      return t('home.status.won');
    const names = formatList(result.winners.map((seat) => seatNames(seats)[seat]));
    return t('table.over.winners', { count: result.winners.length, names });
  }

  /** Only in days: a live clock would be wrong by the time it was read. */
  function timeLeft({ clock, your_turn: mine }: TableSummary): string | null {
    if (!mine || clock?.kind !== 'days' || clock.running === null) return null;
    return t('home.timeLeft', { time: formatClock(clock.remaining[clock.running]) });
  }

  /** Only for a game whose board counts rounds. */
  function wordRound({ game, status, round }: TableSummary): string | null {
    const key = `${game}.cover.round`;
    return status !== 'waiting' && round > 0 && hasMessage(key) ? t(key, { round }) : null;
  }

  function details(table: TableSummary): string {
    return [
      wordRound(table),
      table.clock && wordTimeControl(table.clock),
      table.offer && !isChallenge(table) && !wordCall(table) && t('home.offerSent'),
      table.event && `${table.event.name}, ${t('events.round', { round: table.event.round })}`,
      table.ranked && t('home.ranked'),
      table.imported && t('home.imported'),
      timeLeft(table) ?? formatAgo(table.updated_at),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<ul>
  {#each tables as table (table.id)}
    <li>
      <a href="/{table.imported ? 'replay' : 'table'}/{table.id}">
        <Cover game={table.game} />
        <span class="text">
          <span>
            <strong>{titleOf(games, table.game)}</strong>
            {formatList(
              seatNames(table.seats).filter((_, seat) => table.seats[seat].kind !== 'open'),
            )}
          </span>
          <small class="muted">{details(table)}</small>
        </span>
        <span class={['badge', { primary: table.your_turn || isAwaited(table) }]}>
          {wordStatus(table)}
        </span>
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr));
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: grid;
    height: 100%;
    grid-template-columns: 5.5rem minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--line-strong);
  }
  .text {
    display: grid;
    overflow-wrap: anywhere;
  }
  strong {
    margin-right: var(--space-1);
    font-family: var(--font-display);
  }
  .badge {
    white-space: normal;
  }
  @media (max-width: 600px) {
    a {
      grid-template-columns: 4.5rem minmax(0, 1fr);
    }
    a > :global(:first-child) {
      grid-row: span 2;
    }
    .badge {
      justify-self: start;
    }
  }
</style>
