<!-- @component What stays in sight of the review: its progress, and the way to the next mistake. -->
<script lang="ts">
  import { wordError } from '../api/client';
  import { t } from '../i18n/i18n.svelte';
  import NextMistake from './NextMistake.svelte';
  import type { Replayer } from './replay.svelte';

  const { replayer }: { replayer: Replayer } = $props();

  const { review } = $derived(replayer);
  const own = $derived(review.mistakesOf(review.seats[0]));
  const name = $derived(replayer.namesAt(0)[review.seats[0]]);
  const isJudged = $derived(review.judged.includes(review.seats[0]));
  const [done, total] = $derived([review.turns.length, review.total]);
</script>

<div class="row" data-testid="review" data-done={review.done}>
  <div class="words">
    <h2>{t('study.review.title')}</h2>
    {#if review.failure}
      <p role="alert">{wordError(review.failure)}</p>
      <button class="button small" onclick={() => review.start()}>{t('study.review.goOn')}</button>
    {:else if review.done}
      <p role="status">
        {t(isJudged ? 'study.review.summary' : 'study.review.unjudged', {
          name,
          count: own.length,
        })}
      </p>
    {:else}
      <label>
        <span class="muted">
          {total ? t('study.review.progress', { done, total }) : t('study.review.starting')}
        </span>
        <progress value={done} max={total ?? 1}></progress>
      </label>
    {/if}
  </div>
  <NextMistake {replayer} />
</div>

<style>
  .row {
    display: flex;
    align-items: start;
    gap: var(--space-2);
  }
  .words {
    flex: 1;
    min-width: 0;
    font-size: var(--text-sm);
  }
  h2 {
    font-size: var(--text-md);
    line-height: 1.25;
  }
  progress {
    display: block;
    width: 100%;
    height: 0.5rem;
    accent-color: var(--accent);
  }
</style>
