<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Failure from '../ui/Failure.svelte';
  import type { Replayer } from './replay.svelte';
  import ReviewChart from './ReviewChart.svelte';
  import { wordMove, wordPreferred, wordSwing } from './wording';

  interface Props {
    replayer: Replayer;
    onpick: (index: number) => void;
    onclose: () => void;
  }
  const { replayer, onpick, onclose }: Props = $props();
  const { review, wording, kit } = $derived(replayer);
</script>

<Dialog title={t('review.analysis')} width="58rem" {onclose}>
  {#if review}
    <div class="stack" data-testid="analysis">
      <ReviewChart {replayer} {review} of="chances" {onpick} />
      <ReviewChart {replayer} {review} of="scores" {onpick} />
      <h3>{t('review.turningPoints')}</h3>
      {#each review.turning_points as point, index (index)}
        <button class="point" onclick={() => onpick(point.index)}>
          <span class="badge primary">{index + 1}</span>
          <span class="words">
            <strong>{wordSwing(point, replayer)}</strong>
            <span>
              {t('review.played', { move: wordMove(point, 'played', kit.module, wording) })}
            </span>
            <span class="muted">{wordPreferred(point, kit.module, wording)}</span>
          </span>
        </button>
      {:else}
        <p class="muted">{t('review.noTurningPoints')}</p>
      {/each}
    </div>
  {:else if replayer.reviewFailure}
    <Failure error={replayer.reviewFailure} />
  {:else}
    <p class="muted" role="status">{t('review.working')}</p>
  {/if}
</Dialog>

<style>
  .point {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
    margin-top: calc(-1 * var(--space-2));
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-raised);
    text-align: left;
  }
  .point:hover {
    border-color: var(--accent);
  }
  .words {
    display: grid;
  }
</style>
