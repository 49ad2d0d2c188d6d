<!-- @component Every turn as a sentence. A variation stands indented under the turn that it rivals. -->
<script lang="ts">
  import Promote from '~icons/lucide/arrow-up-to-line';
  import Trash from '~icons/lucide/trash-2';
  import { t } from '../i18n/i18n.svelte';
  import { sketchOf } from '../table/sketch';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import type { Analysis } from './analysis.svelte';
  import { allFrom, branchOf, endOf, mainLineFrom, type Turn } from './tree.svelte';

  const { analysis }: { analysis: Analysis } = $props();

  const { kit, root, place, wording } = $derived(analysis);

  function sentenceOf({ told }: Turn): string {
    if (!told) return told === null ? t('study.analysis.unplayable') : '…';
    const { sentence } = sketchOf(kit.module, told.told, { ...wording, seat: told.seat });
    return told.told.whole ? sentence : `${sentence}…`;
  }

  async function remove(turn: Turn) {
    const count = allFrom(turn).length;
    const question = {
      title: t('study.analysis.delete'),
      text: t('study.analysis.deleteTurns', { count }),
      accept: t('study.analysis.remove'),
      danger: true,
    };
    const isSlight = count === 1 && !turn.note;
    if (isSlight || (await confirm(question))) await attempt(() => analysis.remove(turn));
  }

  const keepInView = (row: HTMLElement) => {
    void place.turn.told;
    row.scrollIntoView({ block: 'nearest' });
  };
</script>

{#snippet row(turn: Turn)}
  {const current = $derived(turn === place.turn)}
  {const told = $derived(turn.told)}
  <div
    class={['row', { current }]}
    style:border-color={told && kit.module.seatColor(told.seat, wording)}
    {@attach current && keepInView}
  >
    <button
      class="turn"
      aria-current={current ? 'step' : undefined}
      onclick={() => attempt(() => analysis.goTo(endOf(turn)))}
    >
      {#if told}
        <b>{turn.number ? `${turn.number}. ` : ''}{wording.names[told.seat]}</b>
      {/if}
      {turn === root ? t('study.analysis.start') : sentenceOf(turn)}
      {#if current && place.played < turn.actions.length}
        <small>
          {t('study.analysis.partway', { played: place.played, of: turn.actions.length })}
        </small>
      {/if}
      {#if turn.note}<em>{turn.note}</em>{/if}
    </button>
    {#if current && turn !== root}
      <div class="tools">
        {#if branchOf(turn)}
          <ToolButton
            icon={Promote}
            label={t('study.analysis.promote')}
            compact
            onclick={() => analysis.promote()}
          />
        {/if}
        <ToolButton
          icon={Trash}
          label={t('study.analysis.delete')}
          compact
          onclick={() => remove(turn)}
        />
      </div>
    {/if}
  </div>
{/snippet}

{#snippet line(first: Turn)}
  {#each mainLineFrom(first) as turn (turn)}
    <li>
      {@render row(turn)}
      {#each turn.parent?.children[0] === turn ? turn.parent.children.slice(1) : [] as rival (rival)}
        <ol class="variation" aria-label={t('study.analysis.variation')}>{@render line(rival)}</ol>
      {/each}
    </li>
  {/each}
{/snippet}

<ol class="tree" aria-label={t('study.analysis.tab.turns')} data-testid="turns">
  {@render line(root)}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .tree {
    flex: 1 1 auto;
    min-height: 7rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--bg);
    font-size: var(--text-sm);
    line-height: 1.2;
  }
  .variation {
    margin: 2px 0 2px var(--space-2);
    padding-left: var(--space-1);
    border-left: 1px dashed var(--line-strong);
    color: var(--text-muted);
  }
  /* Deeper ones would leave their words no room. */
  .variation .variation .variation .variation {
    margin-left: 0;
    padding-left: 1px;
  }
  .row {
    display: flex;
    align-items: center;
    margin-bottom: 1px;
    border-left: 3px solid transparent;
    scroll-margin: 2.5rem;
  }
  .row:hover,
  .current {
    background: var(--surface-raised);
  }
  .current {
    outline: 1px solid var(--accent);
    outline-offset: -1px;
    color: var(--text);
  }
  .turn {
    flex: 1;
    min-width: 0;
    min-height: 1.75rem;
    padding: 3px var(--space-2);
    border: 0;
    outline-offset: -3px;
    background: none;
    color: inherit;
    overflow-wrap: anywhere;
    text-align: left;
  }
  small,
  em {
    display: block;
    color: var(--accent);
  }
  em {
    white-space: pre-line;
  }
  .tools {
    --control: 1.75rem;
    display: grid;
    gap: 2px;
    padding: 3px;
  }
  @media (width >= 790px) and (height < 500px) {
    .tree {
      max-height: 12rem;
    }
  }
</style>
