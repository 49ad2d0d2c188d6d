<!-- @component Plays a mistaken turn again, and says how the new one compares. -->
<script lang="ts">
  import Back from '~icons/lucide/arrow-left';
  import Show from '~icons/lucide/lightbulb';
  import Again from '~icons/lucide/rotate-ccw';
  import Next from '~icons/lucide/skip-forward';
  import { wordError } from '../api/client';
  import { t } from '../i18n/i18n.svelte';
  import StudyBoard from '../study/StudyBoard.svelte';
  import { sketchOf } from '../table/sketch';
  import { attempt } from '../ui/overlays/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import type { Retry } from './retry.svelte';
  import type { Mistake } from './review.svelte';
  import TurnLine from './TurnLine.svelte';
  import { gradeOf, labelOfBetter, wordCost } from './wording';

  interface Props {
    retry: Retry;
    /** "Round 3" or "Turn 5". */
    when: string;
    next: Mistake | undefined;
    onnext: (next: Mistake) => void;
    onclose: () => void;
  }
  const { retry, when, next, onnext, onclose }: Props = $props();

  const { board, mistake, verdict, failure, helped, isPlayed } = $derived(retry);
  const { kit, wording } = $derived(board);
  const module = $derived(kit.module);
  const heading = $derived(t('study.review.retrying', { when }));
  const grade = $derived(verdict && gradeOf(verdict, mistake.loss));
  const drawn = $derived(helped && !board.steps.length);
  const sketches = $derived(
    drawn
      ? [{ marks: sketchOf(module, mistake.better.told, wording).marks, style: 'better' as const }]
      : [],
  );
  const better = $derived(verdict ? verdict.better : helped ? mistake.better : null);
  const status = $derived.by(() => {
    if (failure) return wordError(failure);
    if (!verdict) return t(isPlayed ? 'study.review.judging' : 'study.review.findBetter');
    const [points, before] = [Math.round(verdict.loss), Math.round(mistake.loss)];
    return t(`study.review.grade.${grade}`, { points, before });
  });
</script>

<StudyBoard
  {board}
  {heading}
  locked={isPlayed}
  undoable={!isPlayed}
  prompt={isPlayed ? t('study.review.turnPlayed') : null}
  hint={drawn ? mistake.better.actions : []}
  extra={{ sketches }}
  onplayed={() => retry.judge()}
>
  {#snippet head()}
    <div class="head">
      <div class="words">
        <h2>{heading}</h2>
        <p role="status" class={grade} data-testid="verdict" data-grade={grade}>{status}</p>
        {#if failure}
          <button class="button small" onclick={() => retry.judge()}>
            {t('study.review.askAgain')}
          </button>
        {/if}
      </div>
      <ToolButton
        icon={Again}
        label={t('study.review.restart')}
        compact
        disabled={!board.steps.length}
        onclick={() => attempt(() => retry.restart(false))}
      />
      <ToolButton icon={Back} label={t('study.review.back')} compact onclick={onclose} />
    </div>
    {#if verdict && next && next !== mistake}
      <button class="button small primary next" onclick={() => onnext(next)}>
        <Next aria-hidden="true" />{t('study.review.next')}
      </button>
    {/if}
  {/snippet}
  <div class="turns">
    <TurnLine
      label={t('study.review.inGame')}
      style="played"
      turn={mistake.better.played}
      {module}
      {wording}
    />
    <p class="muted">{wordCost(mistake)}</p>
    {#if verdict}
      <TurnLine
        label={t('study.review.now')}
        style="played"
        turn={verdict.told}
        {module}
        {wording}
      />
    {/if}
    {#if better}
      <TurnLine
        label={better.index > mistake.better.index
          ? t('study.review.later')
          : labelOfBetter(better)}
        style="better"
        turn={better.told}
        {module}
        {wording}
      />
    {/if}
  </div>
  <div class="buttons">
    {#if !drawn}
      <button class="button small" onclick={() => attempt(() => retry.restart(true))}>
        <Show aria-hidden="true" />{t('study.review.showBetter')}
      </button>
    {/if}
  </div>
</StudyBoard>

<style>
  .head {
    display: flex;
    align-items: start;
    gap: var(--space-1);
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  h2 {
    font-size: var(--text-md);
    line-height: 1.25;
  }
  .words,
  .turns {
    font-size: var(--text-sm);
  }
  .turns {
    display: grid;
    gap: var(--space-2);
  }
  .next {
    margin-top: var(--space-1);
  }
  .best,
  .good {
    color: var(--gain);
    font-weight: 600;
  }
  @media (width >= 790px) and (height < 500px) {
    .head {
      flex-wrap: wrap;
    }
    .words {
      flex-basis: 100%;
    }
  }
</style>
