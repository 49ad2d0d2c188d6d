<script lang="ts">
  import Clock from '~icons/lucide/clock';
  import Users from '~icons/lucide/users';
  import type { GameSummary } from '../api/types';
  import Cover from '../catalogue/Cover.svelte';
  import { playerRange } from '../catalogue/options';
  import { t } from '../i18n/i18n.svelte';

  const { game }: { game: GameSummary } = $props();
  const { fewest, most } = $derived(playerRange(game));
</script>

<article aria-label={game.title}>
  <a href="/new/{game.name}" tabindex="-1" aria-hidden="true"><Cover game={game.name} /></a>
  <div class="text">
    <div class="head">
      <h2>{game.title}</h2>
      <span class="muted">
        <Users aria-hidden="true" />
        {fewest === most
          ? t('shell.playerCount', { count: most })
          : t('home.playerRange', { fewest, most })}
      </span>
      <span class="muted"><Clock aria-hidden="true" />{t(`${game.name}.cover.length`)}</span>
    </div>
    <p class="tagline">{t(`${game.name}.cover.tagline`)}</p>
    <p class="muted">{t(`${game.name}.cover.about`)}</p>
    <div class="button-row">
      <a class="button primary" href="/new/{game.name}">{t('home.play', { game: game.title })}</a>
      <a class="button" href="/learn/{game.name}">{t('home.learn')}</a>
      <a class="button" href="/guide/{game.name}">{t('home.rules')}</a>
    </div>
  </div>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-large);
    transition: border-color var(--quick);
  }
  article:hover {
    border-color: var(--line-strong);
  }
  .text {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-4) clamp(1rem, 2vw, 1.5rem) var(--space-5);
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-4);
  }
  h2 {
    margin-right: auto;
    font: 700 1.75rem var(--font-display);
    letter-spacing: 0.04em;
  }
  span {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--text-sm);
  }
  .tagline {
    color: var(--accent);
    font: 500 var(--text-lg) var(--font-serif);
  }
  .button-row {
    --control: 2.75rem;
    margin-top: auto;
    padding-top: var(--space-3);
  }
  .primary {
    flex: 1 0 auto;
  }
  @media (max-width: 480px) {
    h2,
    .primary {
      width: 100%;
    }
    .button-row > * {
      flex-grow: 1;
    }
    .head {
      margin-bottom: var(--space-1);
    }
  }
</style>
