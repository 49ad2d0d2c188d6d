<!-- @component The best turns with their chances. `brief` is the first alone, in one row. -->
<script lang="ts">
  import { wordError } from '../api/client';
  import type { BestTurn } from '../api/types';
  import type { Reason } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import { sketchOf } from '../table/sketch';
  import { tooltip } from '../ui/overlays/tooltip.svelte';
  import type { Analysis } from './analysis.svelte';
  import { searching, type Search } from './search.svelte';

  interface Props {
    analysis: Analysis;
    search: Search;
    brief?: boolean;
    /** The one under the pointer or the focus, which the board draws. */
    pointed?: number;
    onplay: (turn: BestTurn) => void;
  }
  let { analysis, search, brief = false, pointed = $bindable(0), onplay }: Props = $props();

  const { kit, wording, now } = $derived(analysis);
  const { found, failure } = $derived(search);
  const { on } = $derived(searching.value);
  const turns = $derived(found?.turns.slice(0, brief ? 1 : undefined) ?? []);
  const status = $derived.by(() => {
    if (now.result) return t('study.analysis.over');
    if (!on) return t('study.analysis.off');
    return failure ? wordError(failure) : turns.length ? '' : t('study.analysis.searching');
  });

  /** Rounding must not make a likely thing look certain. */
  const shown = (chance: number) =>
    Number.isInteger(chance) ? chance : Math.min(Math.max(chance, 0.01), 0.99);
</script>

<section
  class={{ brief, on }}
  aria-label={t('study.analysis.tab.best')}
  data-testid="best-turns"
  data-depth={found?.depth}
>
  {#if !brief}
    <header>
      <label class="check">
        <input type="checkbox" bind:checked={() => on, (on) => searching.update({ on })} />
        <strong data-layout="shortens">
          {now.player === null
            ? t('study.analysis.tab.best')
            : t('study.analysis.bestFor', { name: wording.names[now.player] })}
        </strong>
      </label>
      {#if found}
        <small class="muted">
          {t('study.analysis.depth', { depth: found.depth + 1, deepest: found.deepest + 1 })}
        </small>
      {/if}
    </header>
  {/if}
  <ol>
    {#each turns as turn, index (index)}
      <li>
        <button
          class={{ drawn: index === pointed }}
          onclick={() => onplay(turn)}
          onpointerenter={() => (pointed = index)}
          onpointerleave={() => (pointed = 0)}
          onfocus={() => (pointed = index)}
          onblur={() => (pointed = 0)}
          {@attach tooltip(() => kit.module.wordReason(turn.reason as Reason, wording))}
        >
          <b>
            {t('study.analysis.chance', { chance: shown(turn.chance) })}
            <span class="sr-only">{t('study.analysis.toWin')}</span>
          </b>
          <span class="sentence" data-layout={brief ? 'shortens' : undefined}>
            {sketchOf(kit.module, turn.told, wording).sentence}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#if status && !(brief && turns.length)}<p class="muted">{status}</p>{/if}
</section>

<style>
  section {
    flex: none;
    font-size: var(--text-sm);
    line-height: 1.2;
  }
  /* Room for three, so that what stands below does not jump at each step. */
  .on {
    min-height: 11rem;
  }
  .brief {
    display: grid;
    align-content: center;
    min-height: 2.5rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: var(--space-2);
  }
  label {
    --control: 1.75rem;
    gap: var(--space-2);
    max-width: 100%;
  }
  strong {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  ol {
    display: grid;
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: 2.5rem;
    padding: 2px var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--bg);
    text-align: left;
  }
  .drawn {
    border-color: var(--better);
  }
  b {
    flex: none;
    min-width: 2.25rem;
    font-size: var(--text-md);
    font-variant-numeric: tabular-nums;
  }
  .brief .sentence {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
