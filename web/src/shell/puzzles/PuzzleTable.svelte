<script lang="ts">
  import Check from '~icons/lucide/circle-check';
  import Cross from '~icons/lucide/circle-x';
  import Grid from '~icons/lucide/layout-grid';
  import type { PuzzleEntry, PuzzleSet } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import { analyse } from '../study/handover';
  import StudyBoard from '../study/StudyBoard.svelte';
  import { sketchOf } from '../table/sketch';
  import SketchKey from '../table/SketchKey.svelte';
  import { attempt as orToast } from '../ui/overlays/toast.svelte';
  import type { Attempt } from './attempt.svelte';
  import { filterFor, following, puzzleAddress } from './sets';

  interface Props {
    set: PuzzleSet;
    puzzle: PuzzleEntry;
    attempt: Attempt;
  }
  const { set, puzzle, attempt }: Props = $props();

  const { game } = $derived(set);
  const { kit, wording, verdict, advised, help, helpExtent, line } = $derived(attempt);
  const heading = $derived(
    puzzle.id === set.daily
      ? t('study.puzzles.daily')
      : t('study.puzzles.number', { number: set.puzzles.indexOf(puzzle) + 1 }),
  );
  const next = $derived(following(set.puzzles, filterFor(set), puzzle.id));
  const sketch = $derived(help?.turn && sketchOf(kit.module, help.turn, wording));
  const sketches = $derived(
    sketch && !line.length ? [{ marks: sketch.marks, style: 'better' as const }] : [],
  );
  const outcome = $derived(verdict && t(`study.puzzles.${verdict.solved ? 'solved' : 'failed'}`));
  const status = $derived.by(() => {
    if (verdict?.failure === 'luck') return t('study.puzzles.luck');
    if (verdict?.failure) return t(`${game}.puzzles.failures.${verdict.failure}`);
    if (verdict) return t('study.puzzles.proved');
    if (sketch && !line.length) return `${sketch.sentence}.`;
    if (!advised.length)
      return t(`study.puzzles.${helpExtent === 'hint' && line.length ? 'onYourOwn' : 'task'}`);
    return t('study.puzzles.advice', { action: kit.module.wordAction(advised[0], wording, true) });
  });

  /** Runs one request at a time, so that a second press does nothing. */
  let waiting = false;
  async function press(request: () => Promise<void>) {
    if (waiting || attempt.busy) return;
    waiting = true;
    await orToast(request);
    waiting = false;
  }
</script>

{#snippet button(name: string, request: () => Promise<void>, primary = false)}
  <button class={['button small', { primary }]} data-testid={name} onclick={() => press(request)}>
    {t(`study.puzzles.${name}`)}
  </button>
{/snippet}

<StudyBoard board={attempt} {heading} hint={advised} prompt={outcome} extra={{ sketches }}>
  {#snippet head()}
    <p
      class={['status', verdict && (verdict.solved ? 'solved' : 'failed')]}
      role="status"
      data-testid="status"
      data-verdict={verdict && (verdict.failure ?? 'solved')}
    >
      {#if verdict?.solved}<Check aria-hidden="true" />{:else if verdict}<Cross
          aria-hidden="true"
        />{/if}
      <span>
        {#if sketches.length}<SketchKey style="better" />{/if}
        {status}
      </span>
    </p>
    <div class="button-row">
      {#if verdict?.start}
        {const position = $derived(verdict.start)}
        <a
          class="button small primary"
          href={next ? puzzleAddress(game, next.id) : `/puzzles/${game}`}
          data-testid="next"
        >
          {t(next ? 'study.puzzles.next' : 'study.puzzles.all')}
        </a>
        <button
          class="button small"
          onclick={() => analyse({ position, guessed: true, viewer: wording.seat ?? undefined })}
        >
          {t('study.puzzles.analyse')}
        </button>
      {:else if helpExtent === 'solution' && advised.length}
        {@render button('step', () => attempt.play(advised.slice(0, 1)), true)}
      {:else}
        {@render button('hint', () => attempt.askFor('hint'))}
        {@render button('solution', () => attempt.askFor('solution'))}
        {#if line.length}{@render button('retry', () => attempt.backTo(0), !!verdict)}{/if}
      {/if}
    </div>
  {/snippet}

  {#snippet children(under)}
    <!-- Under the table, the head may have room for only part of it. -->
    {#if sketch && (line.length || under)}<p class="sentence">{sketch.sentence}.</p>{/if}
    <h2>
      {heading}
      <span class="badge">{t(`study.puzzles.difficulties.${puzzle.difficulty}`)}</span>
    </h2>
    <p>
      <strong>{t(`${game}.puzzles.themes.${puzzle.theme}.title`)}.</strong>
      {t(`${game}.puzzles.themes.${puzzle.theme}.about`)}
    </p>
    <p class="muted">{t(`${game}.puzzles.goal`)} {t('study.puzzles.sure')}</p>
    <div class="button-row">
      <a class="button small" href="/puzzles/{game}">{t('study.puzzles.all')}</a>
      {#if next && !verdict?.solved}
        <a class="button small" href={puzzleAddress(game, next.id)}>{t('study.puzzles.skip')}</a>
      {/if}
    </div>
  {/snippet}

  {#snippet menu()}
    <a class="button" href="/puzzles/{game}"><Grid aria-hidden="true" />{t('study.puzzles.all')}</a>
  {/snippet}
</StudyBoard>

<style>
  .status {
    display: flex;
    gap: var(--space-1);
    margin-bottom: var(--space-1);
    font-weight: 600;
    line-height: 1.25;
  }
  .status > :global(svg) {
    flex: none;
  }
  .solved {
    color: var(--gain);
  }
  .failed {
    color: var(--cost);
  }
  .button-row {
    gap: var(--space-1);
  }
  h2 {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-lg);
  }
  .badge {
    font-family: var(--font-body);
  }
  .sentence {
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--surface-raised);
  }
  @media (width < 900px) {
    .status {
      max-height: 5em;
      overflow-y: auto;
      font-size: var(--text-sm);
    }
  }
</style>
