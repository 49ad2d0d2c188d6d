<!-- @component The lines of one opening on the game's own table, turn by turn. -->
<script lang="ts">
  import Ban from '~icons/lucide/ban';
  import Back from '~icons/lucide/chevron-left';
  import Forward from '~icons/lucide/chevron-right';
  import { showAddress } from '../browser/router.svelte';
  import { t } from '../i18n/i18n.svelte';
  import { analyse } from '../study/handover';
  import StudyBoard from '../study/StudyBoard.svelte';
  import { sketchOf } from '../table/sketch';
  import { shortcuts } from '../ui/pressing/shortcuts';
  import Segments from '../ui/forms/Segments.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import { seatNames, wordFared, wordLine, wordOpening } from './book';
  import Built from './Built.svelte';
  import type { Tour } from './tour.svelte';

  const { tour }: { tour: Tour } = $props();

  let raised = $state(false);

  const { opening, wanted } = $derived(tour);
  const { book, path } = $derived(opening);
  const { rounds } = $derived(book);
  const { line, turn } = $derived(tour.shown);
  const { built, fared } = $derived(opening.lines[line]);
  const sketches = $derived(
    opening.turns[line].map(({ told }) => sketchOf(book.kit.module, told, tour.wording)),
  );
  const isOver = $derived(turn === rounds);
  const place = $derived(
    t(isOver ? 'study.openings.after' : 'study.openings.round', { round: turn + 1, rounds }),
  );
  const practice = $derived(`${path}/practice?line=${line + 1}`);

  const go = (change: { line?: number; turn?: number }) => void attempt(() => tour.go(change));
  const moves = {
    ArrowLeft: () => go({ turn: wanted.turn - 1 }),
    ArrowRight: () => go({ turn: wanted.turn + 1 }),
    Home: () => go({ turn: 0 }),
    End: () => go({ turn: rounds }),
  };

  function pick(turn: number) {
    raised = false;
    go({ turn });
  }

  $effect(() => showAddress(`${path}?line=${line + 1}&turn=${turn + 1}`));
</script>

<svelte:window onkeydown={shortcuts(moves)} />

<StudyBoard
  board={tour}
  heading={wordOpening(opening)}
  locked
  prompt="{wordOpening(opening)} · {wordLine(line)}"
  extra={{ sketches: isOver ? [] : [{ marks: sketches[turn].marks, style: 'better' }] }}
  bind:raised
>
  {#snippet head()}
    <div class="stepper">
      <ToolButton
        icon={Back}
        label={t('study.openings.back')}
        compact
        disabled={!wanted.turn}
        testid="turn-back"
        onclick={moves.ArrowLeft}
      />
      <b data-testid="place">{place}</b>
      <ToolButton
        icon={Forward}
        label={t('study.openings.next')}
        compact
        disabled={wanted.turn === rounds}
        testid="turn-on"
        onclick={moves.ArrowRight}
      />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="now" aria-live="polite" tabindex="0" data-testid="sentence">
      {#if isOver}
        <Built {book} {built} />{wordFared(book, 'brief', fared)}
      {:else}
        {sketches[turn].sentence}
      {/if}
    </div>
  {/snippet}

  {#if opening.lines.length > 1}
    <Segments
      label={t('study.openings.lines')}
      hideLabel
      choices={opening.lines.map((_, index) => index)}
      word={wordLine}
      bind:value={() => wanted.line, (line) => go({ line })}
    />
  {/if}
  <div class="button-row">
    <a class="button primary small" href={practice}>{t('study.openings.practise')}</a>
    <button
      class="button small"
      onclick={() =>
        analyse({ position: opening.position, actions: tour.actions, names: seatNames() })}
    >
      {t('study.openings.analyse')}
    </button>
    <a class="button small" href="/openings">{t('study.openings.all')}</a>
  </div>
  <section data-testid="figures">
    <h3>{t('study.openings.after', { rounds })} <Built {book} {built} /></h3>
    <p>{wordFared(book, 'fared', fared)}</p>
    <p class="muted">{wordFared(book, 'unaided', opening.unaided)}</p>
    {#if opening.banned}
      <p class="banned"><Ban aria-hidden="true" />{t(`${book.game}.book.banned`)}</p>
    {/if}
  </section>
  <ol data-testid="turns">
    {#each sketches as { sentence }, index (index)}
      <li>
        <button aria-current={index === turn ? 'step' : undefined} onclick={() => pick(index)}>
          <b>{index + 1}</b><span>{sentence}</span>
        </button>
      </li>
    {/each}
  </ol>
  <p class="muted">{t(`${book.game}.book.luck`)}</p>
</StudyBoard>

<style>
  .stepper {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    text-align: center;
  }
  /* Of a fixed height, so that the buttons stay under the finger. */
  .now {
    height: 3.75em;
    margin-top: 2px;
    overflow-y: auto;
    font-size: var(--text-sm);
    line-height: 1.25;
  }
  @media (width >= 1280px) {
    .now {
      height: 5em;
      margin-top: var(--space-2);
      font-size: var(--text-md);
    }
  }
  h3 {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 var(--space-2);
    font: 700 var(--text-md) var(--font-body);
  }
  p,
  ol {
    font-size: var(--text-sm);
    line-height: 1.25;
  }
  section p {
    margin-top: var(--space-1);
  }
  .banned {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--cost);
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li button {
    display: flex;
    gap: var(--space-2);
    width: 100%;
    min-height: 1.75rem;
    padding: var(--space-1) var(--space-2);
    border: 0;
    border-left: 3px solid transparent;
    background: none;
    text-align: left;
  }
  li button:hover,
  li [aria-current] {
    background: var(--surface-raised);
  }
  li [aria-current] {
    border-color: var(--better);
  }
  li b {
    color: var(--text-muted);
  }
</style>
