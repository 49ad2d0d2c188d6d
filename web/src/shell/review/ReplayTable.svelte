<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { showAddress } from '../browser/router.svelte';
  import { pace } from '../browser/settings';
  import { withStandIns } from '../catalogue/succession';
  import type { Drawing, Refusal } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import StudyStage from '../study/StudyStage.svelte';
  import Log from '../table/Log.svelte';
  import Menu from '../table/Menu.svelte';
  import MenuButton from '../table/MenuButton.svelte';
  import Prompt from '../table/Prompt.svelte';
  import RecordLinks from '../table/RecordLinks.svelte';
  import { sketchOf } from '../table/sketch';
  import { wordWinners } from '../table/verdict';
  import FeaturedMistake from './FeaturedMistake.svelte';
  import ForkDialog from './ForkDialog.svelte';
  import type { Replayer } from './replay.svelte';
  import ReplayBar from './ReplayBar.svelte';
  import ReplaySheet from './ReplaySheet.svelte';
  import ReviewHead from './ReviewHead.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import ShareReplay from './ShareReplay.svelte';

  const { replayer }: { replayer: Replayer } = $props();

  const REFUSAL: Refusal = { legal: false, refusal: 'game_over', reason: '' };
  /** The last move has its moment before the score sheet covers it. */
  const LAST_LOOK = 1200;
  const { kit, table, shown, wording, mistake } = $derived(replayer);
  const standIns = $derived(replayer.standInsAt(shown.frame.index));
  const settled = $derived(
    shown.frame.index === replayer.index && shown.viewpoint === replayer.viewpoint,
  );
  const sketches = $derived.by((): Drawing[] => {
    if (!mistake) return [];
    const { played, told } = mistake.better;
    return [
      { marks: sketchOf(kit.module, played, wording).marks, style: 'played' },
      { marks: sketchOf(kit.module, told, wording).marks, style: 'better' },
    ];
  });
  /** A phone held sideways has room for one column beside the table, so the controls join it. */
  const oneColumn = new MediaQuery('(width >= 790px) and (height < 500px)');
  /** With no room for the whole panel, a mistake takes the place of the controls. */
  const roomy = new MediaQuery('width >= 1280px');
  const featured = $derived(roomy.current ? undefined : replayer.featured);
  const address = $derived(`/replay/${table.id}?step=${shown.frame.index}`);
  const over = $derived(shown.frame.index === replayer.last);
  const result = $derived(over ? table.result : null);
  let menuOpen = $state(false);
  let forking = $state(false);
  let sheetOpen = $state(false);

  // Someone who jumped to the end may be on the way elsewhere, and is only told who won.
  $effect(() => {
    if (!result) return void (sheetOpen = false);
    if (!shown.stepped) return;
    const timer = setTimeout(() => (sheetOpen = true), LAST_LOOK * pace());
    return () => clearTimeout(timer);
  });

  // Browsers limit how often the address may change.
  $effect(() => {
    const timer = setTimeout(showAddress, 300, address);
    return () => clearTimeout(timer);
  });
</script>

{#snippet prompt(text: string)}
  {#if result}
    <Prompt text={wordWinners(result, wording.names)}>
      <button class="button small primary" onclick={() => (sheetOpen = true)}>
        {t('table.over.sheet')}
      </button>
    </Prompt>
  {:else}
    <Prompt text={over ? t('table.status.aborted') : text} silent />
  {/if}
{/snippet}
<!-- Only hidden, so that its keys go on working. -->
{#snippet controls()}<div hidden={Boolean(featured)}>
    <ReplayBar {replayer} onfork={() => (forking = true)} />
  </div>{/snippet}
{#snippet nothing()}{/snippet}
{#snippet log()}
  <Log events={shown.log} module={kit.module} {wording} {standIns} />
{/snippet}
{#snippet menu()}<MenuButton onclick={() => (menuOpen = true)} />{/snippet}

<StudyStage
  {kit}
  bind:raised={() => replayer.raised, (raised) => (replayer.raised = raised)}
  heading={t('review.title', { game: kit.title })}
  data-state={settled ? 'reading' : 'busy'}
  data-table={table.id}
  data-step={shown.frame.index}
>
  {#snippet strip()}{#if !oneColumn.current}{@render controls()}{/if}{/snippet}
  {#snippet head()}
    {#if oneColumn.current}{@render controls()}{/if}
    {#if featured}
      <FeaturedMistake {replayer} mistake={featured} />
    {:else}
      <ReviewHead {replayer} />
    {/if}
  {/snippet}
  {#snippet panel()}<ReviewPanel {replayer} />{/snippet}
  {#key shown.viewpoint}
    <kit.module.Table
      {...wording}
      names={withStandIns(wording.names, standIns)}
      player={shown.frame.player}
      actions={[]}
      explanations={{}}
      events={shown.events}
      hint={[]}
      {sketches}
      readOnly
      act={async () => false}
      explain={async () => REFUSAL}
      whyNot={async () => ''}
      holding={() => () => undefined}
      withholding={() => () => undefined}
      pieces={{ prompt, undo: nothing, log, clock: nothing, menu }}
    />
  {/key}
</StudyStage>

{#if result && sheetOpen}
  <ReplaySheet {replayer} {result} onclose={() => (sheetOpen = false)} />
{/if}
{#if forking}<ForkDialog {replayer} onclose={() => (forking = false)} />{/if}
{#if menuOpen}
  <Menu title={kit.title} onclose={() => (menuOpen = false)}>
    <RecordLinks {table} replay={false} />
    {#snippet below()}<ShareReplay path={address} />{/snippet}
  </Menu>
{/if}
