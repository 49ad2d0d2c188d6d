<!-- @component The board, with the best turns, the tree of turns and the notes in its panel. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Library from '~icons/lucide/library';
  import Pencil from '~icons/lucide/pencil-ruler';
  import Save from '~icons/lucide/save';
  import Share from '~icons/lucide/share-2';
  import Unsaved from '~icons/lucide/asterisk';
  import { wordError } from '../api/client';
  import type { BestTurn } from '../api/types';
  import { showAddress } from '../browser/router.svelte';
  import { editPosition } from '../catalogue/editing';
  import { t } from '../i18n/i18n.svelte';
  import StudyBoard from '../study/StudyBoard.svelte';
  import { sketchOf } from '../table/sketch';
  import Segments from '../ui/forms/Segments.svelte';
  import { attempt, toast } from '../ui/overlays/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import BestTurns from './BestTurns.svelte';
  import Guesses from './Guesses.svelte';
  import Notes from './Notes.svelte';
  import type { Notebook } from './notebook.svelte';
  import SaveDialog from './SaveDialog.svelte';
  import { Search, searching } from './search.svelte';
  import Stepping from './Stepping.svelte';
  import TurnTree from './TurnTree.svelte';
  import { followKeys } from './ways';

  const { notebook }: { notebook: Notebook } = $props();

  const TABS = ['best', 'turns', 'notes'] as const;
  const { analysis } = untrack(() => notebook);
  const search = new Search();
  let tab = $state<(typeof TABS)[number]>('turns');
  let raised = $state(false);
  let dialogOpen = $state(false);
  let saving = false;
  let pointed = $state(0);

  const best = $derived(search.found?.turns.at(pointed) ?? search.found?.turns.at(0));
  const sketches = $derived(
    best && [
      { ...sketchOf(analysis.kit.module, best.told, analysis.wording), style: 'better' as const },
    ],
  );

  $effect(() => {
    const { now, open, busy } = analysis;
    if (!searching.value.on || now.result || busy || analysis.isWaiting) return;
    return untrack(() => search.follow(now.position, open));
  });

  $effect.pre(() => followKeys(analysis));
  $effect(() => showAddress(notebook.address));

  $effect(() => {
    void analysis.bookmark;
    untrack(() => notebook.mark());
  });

  function play({ actions }: BestTurn) {
    if (!analysis.busy) void attempt(() => analysis.play(actions));
  }

  /** Cards that were only guessed go back to being unknown. */
  function edit() {
    const { now, viewer, open } = analysis;
    editPosition(now.game, now.position, viewer ?? (open ? null : now.seat));
  }

  /** Whatever stands in the way is dealt with in the dialog. */
  async function save() {
    if (!notebook.saved?.mine) return void (dialogOpen = true);
    if (saving) return;
    saving = true;
    try {
      await notebook.save();
      toast(t('study.analysis.saved'));
    } catch (error) {
      toast(wordError(error), { error: true });
      dialogOpen = true;
    }
    saving = false;
  }
</script>

{#snippet keeping()}
  <ToolButton
    icon={Save}
    mark={notebook.changed ? Unsaved : undefined}
    label={t(notebook.changed ? 'study.analysis.saveChanges' : 'study.analysis.save')}
    compact
    testid="save"
    onclick={save}
  />
  <ToolButton
    icon={Share}
    label={t('study.analysis.share')}
    compact
    testid="share"
    onclick={() => (dialogOpen = true)}
  />
{/snippet}

{#snippet bestTurns()}
  <div class="sight">
    <Segments
      label={t('study.analysis.sight')}
      hideLabel
      choices={[false, true]}
      word={(open) =>
        t(`study.analysis.${open ? 'open' : analysis.isWaiting ? 'asEntered' : 'closed'}`)}
      bind:value={() => analysis.open, (open) => attempt(() => analysis.goTo(analysis.place, open))}
    />
    {#if analysis.guessed && !analysis.isWaiting}<Guesses {analysis} />{/if}
  </div>
  {#if analysis.isWaiting}<Guesses {analysis} />
  {:else}<BestTurns {analysis} {search} bind:pointed onplay={play} />{/if}
{/snippet}

<StudyBoard board={analysis} heading={notebook.title} extra={{ sketches }} bind:raised>
  {#snippet head(under)}
    {#if under}
      <div class="row"><Stepping {analysis} /><span class="gap"></span>{@render keeping()}</div>
      <div class="second">
        {#if raised}
          <Segments
            label={t('study.panel')}
            hideLabel
            choices={TABS}
            word={(name) => t(`study.analysis.tab.${name}`)}
            bind:value={tab}
          />
        {:else if analysis.isWaiting}<Guesses {analysis} />
        {:else}
          <BestTurns {analysis} {search} brief onplay={play} />
        {/if}
      </div>
    {:else}
      <div class="row">
        <h2 data-layout="shortens">{notebook.title}</h2>
        {@render keeping()}
      </div>
      <div class="row wide"><Stepping {analysis} /></div>
    {/if}
  {/snippet}
  {#snippet children(under)}
    {#if !under || tab === 'best'}{@render bestTurns()}{/if}
    {#if !under || tab === 'turns'}<TurnTree {analysis} />{/if}
    {#if !under || tab === 'notes'}<Notes {analysis} />{/if}
  {/snippet}
  {#snippet menu()}
    <button class="button" data-testid="edit" onclick={edit}>
      <Pencil aria-hidden="true" />{t('study.analysis.edit')}
    </button>
    <a class="button" href="/analysis"><Library aria-hidden="true" />{t('study.analysis.all')}</a>
  {/snippet}
</StudyBoard>

{#if dialogOpen}<SaveDialog {notebook} onclose={() => (dialogOpen = false)} />{/if}

<style>
  .row {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    margin-bottom: var(--space-1);
  }
  .wide {
    --control: 2rem;
    margin: 0;
  }
  .wide > :global(.button) {
    flex: 1;
  }
  .gap,
  h2 {
    flex: 1;
  }
  h2 {
    overflow: hidden;
    font-size: var(--text-md);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* It reaches under the button that raises the panel. */
  .second {
    margin-right: calc(-1 * (var(--control) + var(--space-1)));
  }
  .second,
  .sight {
    font-size: var(--text-sm);
  }
  .sight {
    --control: 2.125rem;
    --space-3: var(--space-1);
    line-height: 1.15;
  }
</style>
