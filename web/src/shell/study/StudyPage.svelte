<!-- @component `/study`: the way to each part of the study room. -->
<script lang="ts">
  import Book from '~icons/lucide/book-marked';
  import Calculator from '~icons/lucide/calculator';
  import Chart from '~icons/lucide/chart-line';
  import Branch from '~icons/lucide/git-fork';
  import Pencil from '~icons/lucide/pencil-ruler';
  import Puzzle from '~icons/lucide/puzzle';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';

  const ROOMS = {
    review: Chart,
    analysis: Branch,
    editor: Pencil,
    openings: Book,
    puzzles: Puzzle,
    score: Calculator,
  };
</script>

<Page title={t('study.title')}>
  <p class="muted">{t('study.about')}</p>
  <ul>
    {#each Object.entries(ROOMS) as [room, Icon] (room)}
      <li>
        <a class="panel" href="/{room === 'review' ? 'games' : room}">
          <span class="icon"><Icon aria-hidden="true" /></span>
          <h2>{t(`study.rooms.${room}.title`)}</h2>
          <p class="muted">{t(`study.rooms.${room}.about`)}</p>
        </a>
      </li>
    {/each}
  </ul>
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-3);
    margin: var(--space-4) 0 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: grid;
    grid-template: auto 1fr / auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-4);
    height: 100%;
    color: var(--text);
    text-decoration: none;
    transition: border-color var(--quick);
  }
  a:hover {
    border-color: var(--accent);
  }
  .icon {
    grid-row: span 2;
    color: var(--accent);
    font-size: 1.75rem;
  }
  h2 {
    font-size: var(--text-xl);
  }
</style>
