<script lang="ts">
  import Next from '~icons/lucide/skip-forward';
  import { showAddress } from '../browser/router.svelte';
  import { pace } from '../browser/settings';
  import { withStandIns } from '../catalogue/succession';
  import type { Refusal } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import Log from '../table/Log.svelte';
  import Menu from '../table/Menu.svelte';
  import MenuButton from '../table/MenuButton.svelte';
  import Prompt from '../table/Prompt.svelte';
  import RecordLinks from '../table/RecordLinks.svelte';
  import Stage from '../table/Stage.svelte';
  import { wordWinners } from '../table/verdict';
  import Notice from '../ui/Notice.svelte';
  import { attempt } from '../ui/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import type { Replayer } from './replay.svelte';
  import ReplayBar from './ReplayBar.svelte';
  import ReplaySheet from './ReplaySheet.svelte';
  import ShareReplay from './ShareReplay.svelte';
  import { wordPreferred, wordSwing } from './wording';

  const { replayer }: { replayer: Replayer } = $props();

  const REFUSAL: Refusal = { legal: false, refusal: 'game_over', reason: '' };
  /** The last move has its moment before the score sheet covers it. */
  const LAST_LOOK = 1200;
  const { kit, table, shown, wording, turningPoint } = $derived(replayer);
  const standIns = $derived(replayer.standInsAt(shown.frame.index));
  const settled = $derived(
    shown.frame.index === replayer.index && shown.viewpoint === replayer.viewpoint,
  );
  let advice = $derived(
    turningPoint &&
      `${wordSwing(turningPoint, replayer)}. ${wordPreferred(turningPoint, kit.module, wording)}`,
  );
  const nextPoint = $derived(
    replayer.review?.turning_points.find(({ index }) => index > shown.frame.index),
  );
  const address = $derived(`/replay/${table.id}?step=${shown.frame.index}`);
  const over = $derived(shown.frame.index === replayer.last);
  const result = $derived(over ? table.result : null);
  let menuOpen = $state(false);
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
{#snippet nothing()}{/snippet}
{#snippet log()}
  <Log events={shown.log} module={kit.module} {wording} {standIns} />
{/snippet}
{#snippet menu()}<MenuButton onclick={() => (menuOpen = true)} />{/snippet}

<Stage
  {kit}
  heading={t('review.title', { game: kit.title })}
  data-state={settled ? 'reading' : 'busy'}
  data-table={table.id}
  data-step={shown.frame.index}
>
  {#snippet strip()}<ReplayBar {replayer} />{/snippet}
  {#key shown.viewpoint}
    <kit.module.Table
      {...wording}
      names={withStandIns(wording.names, standIns)}
      player={shown.frame.player}
      actions={[]}
      explanations={{}}
      events={shown.events}
      hint={turningPoint?.preferred ?? []}
      readOnly
      act={async () => false}
      explain={async () => REFUSAL}
      whyNot={async () => ''}
      holding={() => () => undefined}
      withholding={() => () => undefined}
      pieces={{ prompt, undo: nothing, log, clock: nothing, menu }}
    />
  {/key}
  {#snippet notices()}
    {#if advice}
      <Notice text={advice} onclose={() => (advice = '')}>
        {#if nextPoint}
          <ToolButton
            icon={Next}
            label={t('review.nextPoint')}
            compact
            onclick={() => attempt(() => replayer.goTo(nextPoint.index))}
          />
        {/if}
      </Notice>
    {/if}
  {/snippet}
</Stage>

{#if result && sheetOpen}
  <ReplaySheet {replayer} {result} onclose={() => (sheetOpen = false)} />
{/if}
{#if menuOpen}
  <Menu title={kit.title} onclose={() => (menuOpen = false)}>
    <RecordLinks {table} replay={false} />
    {#snippet below()}<ShareReplay path={address} />{/snippet}
  </Menu>
{/if}
