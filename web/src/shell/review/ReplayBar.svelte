<!-- @component The strip above a replay: stepping, the timeline, the viewpoint, and ways to go on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import StepBack from '~icons/lucide/chevron-left';
  import Step from '~icons/lucide/chevron-right';
  import TurnBack from '~icons/lucide/chevrons-left';
  import Turn from '~icons/lucide/chevrons-right';
  import Fork from '~icons/lucide/git-branch';
  import Analyse from '~icons/lucide/microscope';
  import Pause from '~icons/lucide/pause';
  import Play from '~icons/lucide/play';
  import { navigate } from '../browser/router.svelte';
  import { PACES, settings } from '../browser/settings';
  import { t } from '../i18n/i18n.svelte';
  import { analysisOfStep } from '../study/handover';
  import { shortcuts } from '../ui/pressing/shortcuts';
  import { attempt } from '../ui/overlays/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import type { Replayer, Viewpoint } from './replay.svelte';
  import ReviewChart from './ReviewChart.svelte';

  const { replayer, onfork }: { replayer: Replayer; onfork: () => void } = $props();

  const STEP_TIME = 800;
  const QUIET_STEP_TIME = 60;
  let playing = $state(false);

  const { index, last, table } = $derived(replayer);
  const round = $derived(replayer.when(index));

  function go(step: number, viewpoint?: Viewpoint) {
    playing = false;
    void attempt(() => replayer.goTo(step, viewpoint));
  }

  $effect(() => {
    if (!playing) return;
    const { frame, events } = replayer.shown;
    if (frame.index === last) return void (playing = false);
    const worded = untrack(() => replayer.sentences(events).length);
    const wait = Math.max(QUIET_STEP_TIME, worded && STEP_TIME * PACES[settings.value.pace]);
    const timer = setTimeout(() => attempt(() => replayer.goTo(frame.index + 1)), wait);
    return () => clearTimeout(timer);
  });

  const moves = {
    ArrowUp: () => go(replayer.turn(-1)),
    ArrowLeft: () => go(index - 1),
    ArrowRight: () => go(index + 1),
    ArrowDown: () => go(replayer.turn(1)),
    Home: () => go(0),
    End: () => go(last),
  };
</script>

<svelte:window onkeydown={shortcuts(moves)} />

<section aria-label={t('review.controls')}>
  <div class="buttons">
    <ToolButton
      icon={TurnBack}
      label={t('review.turnBack')}
      compact
      disabled={!index}
      onclick={moves.ArrowUp}
    />
    <ToolButton
      icon={StepBack}
      label={t('review.stepBack')}
      compact
      disabled={!index}
      onclick={moves.ArrowLeft}
    />
    <ToolButton
      icon={playing ? Pause : Play}
      label={t(playing ? 'table.pause' : 'review.play')}
      compact
      disabled={index === last}
      onclick={() => (playing = !playing)}
    />
    <ToolButton
      icon={Step}
      label={t('review.step')}
      compact
      disabled={index === last}
      onclick={moves.ArrowRight}
    />
    <ToolButton
      icon={Turn}
      label={t('review.turn')}
      compact
      disabled={index === last}
      onclick={moves.ArrowDown}
    />
  </div>
  <div class="timeline">
    <ReviewChart {replayer} of="chances" bare />
    <input
      type="range"
      min="0"
      max={last}
      aria-label={t('review.timeline')}
      aria-valuetext={round}
      bind:value={() => index, (step) => go(step)}
    />
  </div>
  <span class="round muted">{round}</span>
  <select
    class="input"
    aria-label={t('review.viewpoint')}
    bind:value={() => replayer.viewpoint, (viewpoint) => go(index, viewpoint)}
  >
    <option value="open">{t('review.everything')}</option>
    {#each replayer.wording.names as name, seat (seat)}<option value={seat}>
        {t('review.seenBy', { name })}
      </option>{/each}
    <option value="public">{t('review.publicOnly')}</option>
  </select>
  <div class="buttons more">
    <ToolButton
      icon={Analyse}
      label={t('study.review.analyse')}
      onclick={() => navigate(analysisOfStep(table.id, index))}
    />
    <ToolButton
      icon={Fork}
      label={t('review.fork')}
      disabled={replayer.shown.frame.player === null}
      onclick={onfork}
    />
  </div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line-strong);
    background: var(--surface);
  }
  .buttons {
    display: flex;
    gap: var(--space-1);
  }
  .timeline {
    position: relative;
    flex: 1 1 8rem;
    min-width: 0;
    height: 44px;
    border-radius: var(--radius);
    background: var(--bg);
  }
  [type='range'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    background: none;
    cursor: pointer;
  }
  [type='range']::-webkit-slider-thumb {
    width: 16px;
    height: 44px;
    border: 2px solid var(--accent);
    border-radius: 4px;
    appearance: none;
  }
  [type='range']::-moz-range-thumb {
    width: 12px;
    height: 40px;
    border: 2px solid var(--accent);
    border-radius: 4px;
    background: none;
  }
  .round {
    min-width: 4.5rem;
    white-space: nowrap;
  }
  select {
    max-width: 13rem;
  }
  @media (max-width: 899px) {
    section {
      /* Only icons: with large text they would push the rest off the screen. */
      --control: min(2.5rem, 11vw);
      --space-1: 4px;
      --space-2: 8px;
      display: grid;
      grid-template: 'steps view view' 'time time more' / auto minmax(0, 1fr) auto;
      column-gap: var(--space-1);
    }
    select {
      grid-area: view;
      max-width: none;
      padding-left: var(--space-1);
      font-size: var(--text-sm);
    }
    .timeline {
      grid-area: time;
    }
    .more {
      grid-area: more;
    }
    .round {
      display: none;
    }
  }
  @media (width >= 790px) and (height < 500px) {
    section {
      --control: 2.125rem;
      --space-1: 2px;
      display: flex;
      flex-direction: column;
      align-items: stretch;
      gap: var(--space-2);
      padding: 0 0 var(--space-2);
      border-bottom: 0;
    }
    .timeline {
      flex: none;
    }
    .more {
      flex-wrap: wrap;
    }
    .round {
      display: block;
    }
  }
</style>
