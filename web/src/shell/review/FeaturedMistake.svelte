<!-- @component One mistake in little room, so that all of the board and its arrows stay in sight. -->
<script lang="ts">
  import Close from '~icons/lucide/x';
  import { t } from '../i18n/i18n.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import NextMistake from './NextMistake.svelte';
  import type { Replayer } from './replay.svelte';
  import type { Mistake } from './review.svelte';
  import TurnLine from './TurnLine.svelte';
  import { labelOfBetter, pointsLost, wordGravity } from './wording';

  const { replayer, mistake }: { replayer: Replayer; mistake: Mistake } = $props();

  const { kit, wording } = $derived(replayer);
  const { better } = $derived(mistake);
  const module = $derived(kit.module);
</script>

<div class="featured" data-testid="featured">
  <div class="row">
    <p class="title">
      <strong>{replayer.momentOf(mistake)}</strong>
      {t('study.review.gravity', { gravity: wordGravity(mistake), points: pointsLost(mistake) })}
    </p>
    <NextMistake {replayer} />
    <ToolButton
      icon={Close}
      label={t('study.review.toReplay')}
      compact
      onclick={() => replayer.leaveMistake()}
    />
  </div>
  <div class="row below">
    {#key mistake}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="turns" tabindex="0" role="group" aria-label={t('study.review.title')}>
        <TurnLine
          label={t('study.review.played')}
          style="played"
          turn={better.played}
          {module}
          {wording}
        />
        <TurnLine
          label={labelOfBetter(better)}
          style="better"
          turn={better.told}
          {module}
          {wording}
        />
      </div>
    {/key}
    <button class="button small primary" onclick={() => attempt(() => replayer.tryAgain(mistake))}>
      {t('study.review.again')}
    </button>
  </div>
</div>

<style>
  .featured {
    font-size: var(--text-sm);
    line-height: 1.25;
  }
  .row {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .title,
  .turns {
    flex: 1;
    min-width: 0;
  }
  strong {
    display: block;
  }
  /* It runs on under the button that raises the panel. */
  .below {
    margin-right: calc(-1 * var(--control) - var(--space-1));
  }
  .turns {
    display: grid;
    align-content: start;
    gap: 2px;
    height: 4.75rem;
    overflow-y: auto;
  }
  button {
    flex: none;
    width: min-content;
    height: auto;
    white-space: normal;
  }
  @media (width >= 790px) and (height < 500px) {
    .below {
      flex-direction: column;
      align-items: stretch;
      margin-right: 0;
    }
    .turns {
      flex: none;
      height: auto;
    }
    button {
      width: auto;
    }
  }
</style>
