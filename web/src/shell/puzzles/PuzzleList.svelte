<script lang="ts">
  import { onMount } from 'svelte';
  import Check from '~icons/lucide/check';
  import Bulb from '~icons/lucide/lightbulb';
  import Again from '~icons/lucide/rotate-ccw';
  import type { GameSummary, PuzzleEntry, PuzzleSet } from '../api/types';
  import { titleOf, type Kit } from '../catalogue/catalogue';
  import Cover from '../catalogue/Cover.svelte';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Segments from '../ui/forms/Segments.svelte';
  import { tooltip } from '../ui/overlays/tooltip.svelte';
  import { me } from '../visitor/signed-in.svelte';
  import { choose, DIFFICULTIES, filterFor, isSolved, matching, puzzleAddress } from './sets';

  interface Props {
    sets: PuzzleSet[];
    set: PuzzleSet;
    games: GameSummary[];
    kit: Kit;
  }
  const { sets, set, games, kit }: Props = $props();

  const MARKS = { new: undefined, tried: Again, helped: Bulb, solved: Check };

  const filter = $derived(filterFor(set));
  const shown = $derived(matching(set.puzzles, filter));
  const next = $derived(shown.find((one) => !isSolved(one)));
  const daily = $derived(set.puzzles.find((one) => one.id === set.daily));
  const themeName = (theme: string) => t(`${set.game}.puzzles.themes.${theme}.title`);
  const themes = $derived(
    [...new Set(set.puzzles.map((one) => one.theme))].sort((a, b) =>
      themeName(a).localeCompare(themeName(b)),
    ),
  );
  const numberOf = (puzzle: PuzzleEntry) => set.puzzles.indexOf(puzzle) + 1;
  const solvedOf = (puzzles: PuzzleEntry[]) => ({
    count: puzzles.filter(isSolved).length,
    total: puzzles.length,
  });

  function describe(puzzle: PuzzleEntry): string {
    return [
      t('study.puzzles.number', { number: numberOf(puzzle) }),
      themeName(puzzle.theme),
      t(`study.puzzles.difficulties.${puzzle.difficulty}`),
      t(`study.puzzles.standings.${puzzle.standing}`),
    ].join(' · ');
  }

  onMount(() => choose(set));
</script>

<Page title={t('study.rooms.puzzles.title')}>
  <div class="columns">
    <aside class="stack">
      <nav class="button-row" aria-label={t('study.puzzles.game')}>
        {#each sets as { game } (game)}
          <a
            class={['button', { primary: game === set.game }]}
            href="/puzzles/{game}"
            aria-current={game === set.game ? 'page' : undefined}
          >
            {titleOf(games, game)}
          </a>
        {/each}
      </nav>
      {#if daily}
        <a class="panel daily" href={puzzleAddress(set.game, daily.id)} data-testid="daily">
          <span class="cover"><Cover game={kit.name} rounded /></span>
          <strong>{t('study.puzzles.daily')}</strong>
          <span class="muted">{describe(daily)}</span>
        </a>
      {/if}
      <p>{t(`${set.game}.puzzles.goal`)} {t('study.puzzles.sure')}</p>
      <p data-testid="progress">
        <strong>{t('study.puzzles.progress', solvedOf(set.puzzles))}</strong>
        {#if !me.account}<span class="muted">{t('study.puzzles.guest')}</span>{/if}
      </p>
    </aside>

    <section class="stack">
      <div class="filters">
        <label class="field">
          <span>{t('study.puzzles.theme')}</span>
          <select class="input" bind:value={() => filter.theme, (theme) => choose(set, { theme })}>
            <option value="">{t('study.puzzles.anyTheme')}</option>
            {#each themes as theme (theme)}
              {const { count, total } = $derived(
                solvedOf(matching(set.puzzles, { ...filter, theme })),
              )}
              <option value={theme}>{themeName(theme)} ({count}/{total})</option>
            {/each}
          </select>
        </label>
        <Segments
          label={t('study.puzzles.difficulty')}
          choices={['', ...DIFFICULTIES]}
          word={(choice) => t(`study.puzzles.difficulties.${choice || 'any'}`)}
          bind:value={() => filter.difficulty, (difficulty) => choose(set, { difficulty })}
        />
      </div>
      {#if filter.theme}<p class="muted">
          {t(`${set.game}.puzzles.themes.${filter.theme}.about`)}
        </p>{/if}
      <div class="button-row">
        {#if next}
          <a class="button primary" href={puzzleAddress(set.game, next.id)} data-testid="next">
            {t('study.puzzles.next')}
          </a>
        {/if}
        <span class="muted" role="status">
          {#if !shown.length}{t(
              'study.puzzles.none',
            )}{:else if shown.length < set.puzzles.length}{t(
              'study.puzzles.progress',
              solvedOf(shown),
            )}{/if}
        </span>
      </div>
      <ul>
        {#each shown as puzzle (puzzle.id)}
          {const Mark = $derived(MARKS[puzzle.standing])}
          <li>
            <a
              class={puzzle.standing}
              href={puzzleAddress(set.game, puzzle.id)}
              aria-label={describe(puzzle)}
              data-puzzle={puzzle.id}
              {@attach tooltip(() => describe(puzzle))}
            >
              {numberOf(puzzle)}{#if Mark}<Mark aria-hidden="true" />{/if}
            </a>
          </li>
        {/each}
      </ul>
    </section>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);
  }
  nav a {
    flex: 1;
  }
  .daily {
    display: grid;
    gap: var(--space-1);
    border-color: var(--accent);
    color: inherit;
    text-decoration: none;
  }
  .daily:hover {
    background: var(--surface-raised);
  }
  .daily strong {
    font: 600 var(--text-xl) var(--font-serif);
  }
  .cover {
    display: none;
    margin-bottom: var(--space-2);
  }
  .filters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-3);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.5rem, 1fr));
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-height: var(--control);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
    text-decoration: none;
  }
  li .tried {
    color: var(--cost);
  }
  li .helped {
    border-color: var(--gain);
    color: var(--gain);
  }
  li .solved {
    border-color: var(--gain);
    background: var(--gain);
    color: var(--bg);
  }
  li a:hover {
    border-color: var(--accent);
  }
  @media (min-width: 900px) {
    .columns {
      grid-template-columns: 21rem minmax(0, 1fr);
    }
    .cover {
      display: block;
    }
  }
</style>
