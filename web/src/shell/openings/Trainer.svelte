<!-- @component The player plays an opening's rounds, and is compared with a line of the book. -->
<script lang="ts">
  import Bulb from '~icons/lucide/lightbulb';
  import Skip from '~icons/lucide/skip-forward';
  import { t } from '../i18n/i18n.svelte';
  import { analyse } from '../study/handover';
  import StudyBoard from '../study/StudyBoard.svelte';
  import { sketchOf } from '../table/sketch';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import { shortcuts } from '../ui/pressing/shortcuts';
  import { attempt } from '../ui/overlays/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import { seatNames, wordOpening } from './book';
  import Comparison from './Comparison.svelte';
  import type { Rehearsal } from './rehearsal.svelte';

  const { rehearsal }: { rehearsal: Rehearsal } = $props();

  /** The network cannot tell apart two openings whose log-odds are this close. */
  const LEVEL = 0.15;
  const logOdds = (chance: number) => Math.log(chance / (1 - chance));

  /** The turn for which a hint was asked. */
  let askedAt = $state<number | null>(null);

  const { opening, line, practice } = $derived(rehearsal);
  const { book, path } = $derived(opening);
  const { rounds } = $derived(book);
  const { hint, own, par } = $derived(practice);
  const turns = $derived(practice.turns);
  const isOver = $derived(turns === rounds);
  let raised = $derived(isOver);
  const sketch = $derived(
    hint && askedAt === turns ? sketchOf(book.kit.module, hint.told, rehearsal.wording) : null,
  );

  const status = $derived.by(() => {
    if (own.chance === null || par.chance === null) {
      if (!hint) return t('study.openings.outOfBook');
      return t('study.openings.inBook', { number: hint.line + 1 });
    }
    const lead = logOdds(own.chance) - logOdds(par.chance);
    const verdict = Math.abs(lead) < LEVEL ? 'level' : lead > 0 ? 'ahead' : 'behind';
    return t('study.openings.verdict', { verdict, own: own.chance, par: par.chance });
  });

  function toggleHint() {
    if (hint) askedAt = sketch ? null : turns;
  }

  async function restart() {
    const question = {
      title: t('study.openings.restart'),
      text: t('study.openings.restartText'),
      accept: t('study.openings.restart'),
    };
    if (!isOver && !(await confirm(question))) return;
    askedAt = null;
    await attempt(() => rehearsal.restart());
  }
</script>

<svelte:window onkeydown={shortcuts({ h: toggleHint })} />

<StudyBoard
  board={rehearsal}
  heading={wordOpening(opening)}
  locked={isOver}
  warns
  prompt={isOver ? `${wordOpening(opening)} · ${t('study.openings.done')}` : null}
  hint={sketch ? rehearsal.hinted : []}
  extra={{ sketches: sketch ? [{ marks: sketch.marks, style: 'better' }] : [] }}
  bind:raised
>
  {#snippet head()}
    <div class="bar">
      <b data-testid="place">
        {t(isOver ? 'study.openings.after' : 'study.openings.round', { round: turns + 1, rounds })}
      </b>
      {#if !isOver}
        {#if sketch}
          <ToolButton
            icon={Skip}
            label={t('study.openings.playIt')}
            compact
            disabled={!rehearsal.hinted.length}
            testid="play-hint"
            onclick={() => attempt(() => rehearsal.play(rehearsal.hinted))}
          />
        {/if}
        <ToolButton
          icon={Bulb}
          label={t('table.hint')}
          name={t(sketch ? 'study.openings.hideHint' : 'study.openings.hint')}
          tip={t(hint ? 'study.openings.hint' : 'study.openings.outOfBook')}
          disabled={!hint}
          testid="book-hint"
          onclick={toggleHint}
        />
      {/if}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <p class={['now', { isOver }]} aria-live="polite" tabindex="0" data-testid="sentence">
      {sketch?.sentence ?? status}
    </p>
  {/snippet}

  <Comparison {book} {practice} {line} />
  <div class="button-row">
    <button
      class={['button small', { primary: isOver }]}
      disabled={!rehearsal.canUndo}
      onclick={restart}
    >
      {t('study.openings.restart')}
    </button>
    <a class="button small" href="{path}?line={line + 1}">{t('study.openings.see')}</a>
    <button
      class="button small"
      onclick={() =>
        analyse({ position: opening.position, actions: rehearsal.actions, names: seatNames() })}
    >
      {t('study.openings.analyse')}
    </button>
  </div>
  <p class="muted note">{t(`${book.game}.book.practice`, { rounds })}</p>
</StudyBoard>

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--control);
  }
  b {
    flex: 1;
  }
  .now,
  .note {
    font-size: var(--text-sm);
    line-height: 1.25;
  }
  /* Of a fixed height, so that a hint does not move the board. */
  .now {
    height: 3.75em;
    margin-top: 2px;
    overflow-y: auto;
  }
  .isOver {
    height: auto;
  }
  @media (width >= 1280px) {
    .now {
      height: 5em;
      margin-top: var(--space-2);
      font-size: var(--text-md);
    }
  }
</style>
