<!-- @component A game in progress: hands a session to the game's table, with the shell's pieces. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import Eye from '~icons/lucide/eye';
  import Bulb from '~icons/lucide/lightbulb';
  import Hourglass from '~icons/lucide/hourglass';
  import Skip from '~icons/lucide/skip-forward';
  import Undo from '~icons/lucide/undo-2';
  import { withStandIns } from '../catalogue/succession';
  import type { ActOptions } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import { act, explain, whyNot, type Guidance } from '../session/controls';
  import { isGameEvent } from '../session/events';
  import type { Session } from '../session/session.svelte';
  import { callToTable, warnOfLowTime } from '../social/attention';
  import LogAndChat from '../social/LogAndChat.svelte';
  import NextGame from '../social/NextGame.svelte';
  import { followOffer, followRematch } from '../social/offers';
  import SeatStatus from '../social/SeatStatus.svelte';
  import { shortcuts } from '../ui/pressing/shortcuts';
  import { attempt, toast } from '../ui/overlays/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import { queue } from '../visitor/search.svelte';
  import Choices from './Choices.svelte';
  import GameOver from './GameOver.svelte';
  import LiveMenu from './LiveMenu.svelte';
  import Log from './Log.svelte';
  import MenuButton from './MenuButton.svelte';
  import Notices from './Notices.svelte';
  import Prompt from './Prompt.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    session: Session;
    guidance?: Guidance;
    strip?: Snippet;
  }
  const { session, guidance, strip }: Props = $props();

  let menuOpen = $state(false);
  let choicesOpen = $state(false);
  let sheetOpen = $state(false);
  let thinking = $state(false);
  /** How to put down what the player has picked up, if anything. */
  let putDown = $state<(() => void) | null>(null);

  /** The first event that the table has yet to show. */
  let untold = $state.raw<object | null>(null);

  const { answer, kit, playback } = $derived(session);
  const shown = $derived(playback.shown);
  const events = $derived(shown.events.filter(isGameEvent));
  const told = $derived.by(() => {
    const end = untold ? playback.log.findLastIndex((event) => event === untold) : -1;
    return end < 0 ? playback.log : playback.log.slice(0, end);
  });
  const legal = $derived(session.actions);
  const actions = $derived(guidance ? legal.filter((name) => guidance.permits([name])) : legal);
  const deciding = $derived(legal.length > 0);
  const hint = $derived(session.hint?.actions ?? guidance?.hint ?? []);
  const free = $derived(!guidance?.scripted);
  const canUndo = $derived(answer.can_undo && free && !session.behind);
  const canHint = $derived(answer.hints && free && deciding && !thinking);
  const ended = $derived(session.ended && !session.behind);
  const result = $derived(ended && answer.status === 'finished' ? answer.result : null);

  /** For styles, and for whatever drives the page. */
  const phase = $derived.by(() => {
    if (playback.halted) return 'reading';
    if (session.sending || session.behind) return 'busy';
    if (session.together && session.awaited !== null) return 'handover';
    return guidance?.state ?? (ended ? 'over' : deciding ? 'deciding' : 'waiting');
  });

  /** What the prompt line says when the game's own words would mislead. */
  const ownPrompt = $derived.by(() => {
    if (answer.result?.reason === 'reported') return t('events.outcome.reported');
    if (answer.status === 'paused' || answer.status === 'aborted')
      return t(`table.status.${answer.status}`);
    if (shown.player !== null && answer.seats[shown.player].kind === 'open')
      return t('online.awaitingSubstitute');
    return !ended && guidance?.state === 'reading' ? t('learn.readOn') : null;
  });

  const play = (names: string | string[], options?: ActOptions) =>
    act(session, guidance, [names].flat(), options);

  function playFromList(name: string) {
    const explanation = answer.explanations?.[name];
    const warning = explanation && kit.module.wordWarning?.(explanation, session.wording, name);
    return play(name, { warning });
  }

  function takeBack() {
    if (session.sending) return;
    if (putDown) putDown();
    else if (canUndo) void attempt(() => session.undo());
  }

  function holding(release: () => void) {
    putDown = release;
    return () => void (putDown = null);
  }

  function withholding(event: object) {
    untold = event;
    return () => void (untold = null);
  }

  async function askForHint() {
    if (!canHint) return;
    thinking = true;
    putDown?.();
    await attempt(() => session.askForHint());
    thinking = false;
    await tick();
    // Every hint marks something: where the table has no place for it, the list of choices has.
    if (session.hint && !document.querySelector('[data-hinted], .hinted')) choicesOpen = true;
  }

  // The last move has its moment before the score sheet covers it.
  $effect(() => {
    if (!ended || !free) return;
    const timer = setTimeout(() => (sheetOpen = true), playback.hold);
    return () => clearTimeout(timer);
  });

  let waited = false;
  $effect(() => {
    if (deciding && waited && !guidance) callToTable(session);
    waited = !deciding;
  });

  $effect(() => followRematch(session));
  $effect(() => followOffer(session));
  $effect(() => warnOfLowTime(session));

  // A ranked game would call its player away from the people at this table.
  const engaged = $derived(
    answer.online && answer.clock?.kind !== 'days' && session.seat !== null && !session.ended,
  );
  $effect(() => {
    if (!engaged || !untrack(() => queue.live)) return;
    untrack(() => toast(t('account.searchEnded')));
    void queue.leave();
  });

  const onkeydown = shortcuts({
    u: takeBack,
    h: askForHint,
    s: () => playback.skip(),
    c: () => (choicesOpen = !choicesOpen),
  });
</script>

<svelte:window {onkeydown} />

{#snippet prompt(text: string)}
  <Prompt text={ownPrompt ?? text} mine={deciding} silent={playback.behind}>
    {#if playback.behind}
      <button class="button small" data-testid="skip" onclick={() => playback.skip()}>
        <Skip aria-hidden="true" />{t('table.skip')}
      </button>
    {:else if result}
      <button class="button small primary" onclick={() => (sheetOpen = true)}>
        {t('table.over.sheet')}
      </button>
    {/if}
    <NextGame {session} />
  </Prompt>
{/snippet}

{#snippet undo()}
  {#if session.seat !== null}
    <div class="tools">
      <ToolButton
        icon={Undo}
        label={t('table.undo')}
        name={putDown ? t('table.putDown') : undefined}
        tip={t(putDown ? 'table.putDownTip' : canUndo ? 'table.undoTip' : 'table.cannotUndo')}
        disabled={!canUndo && !putDown}
        testid="undo"
        onclick={takeBack}
      />
      {#if answer.hints}
        <ToolButton
          icon={thinking ? Hourglass : Bulb}
          label={t('table.hint')}
          tip={t('table.hintTip')}
          compact
          disabled={!canHint}
          testid="hint"
          onclick={askForHint}
        />
      {/if}
    </div>
  {:else if !answer.mine.length}
    <span class="tools watching muted"><Eye aria-hidden="true" />{t('online.spectating')}</span>
  {/if}
{/snippet}

{#snippet plainLog()}
  <Log events={told} module={kit.module} wording={session.wording} standIns={session.standIns} />
{/snippet}

{#snippet log()}
  {#if answer.online}<LogAndChat {session} log={plainLog} />{:else}{@render plainLog()}{/if}
{/snippet}

{#snippet clock(seat: number)}<SeatStatus {session} {seat} />{/snippet}

{#snippet menu()}<MenuButton onclick={() => (menuOpen = true)} />{/snippet}

<Stage
  {kit}
  heading={deciding ? t('table.yourTurnTitle', { game: kit.title }) : kit.title}
  {strip}
  data-state={phase}
  data-table={answer.id}
  data-seat={session.seat}
  data-seq={shown.seq}
>
  {#if session.seat !== null}
    <button class="button primary shortcut" onclick={() => (choicesOpen = true)}>
      {t('table.choices')}
    </button>
  {/if}
  <kit.module.Table
    view={shown.view}
    components={kit.components}
    seat={session.seat}
    player={shown.player}
    names={withStandIns(session.names, session.standIns)}
    {actions}
    explanations={(deciding && answer.explanations) || {}}
    {events}
    {hint}
    readOnly={session.seat === null}
    act={play}
    explain={(name) => explain(session, name)}
    whyNot={(name) => whyNot(session, guidance, name)}
    {holding}
    {withholding}
    pieces={{ prompt, undo, log, clock, menu }}
  />
  {#if choicesOpen}
    <Choices
      {actions}
      {hint}
      word={(name) => kit.module.wordAction(name, session.wording, true)}
      act={playFromList}
      onclose={() => (choicesOpen = false)}
    />
  {/if}
  {#snippet notices()}<Notices {session} onmenu={() => (menuOpen = true)} />{/snippet}
</Stage>

{#if menuOpen}
  <LiveMenu
    {session}
    lesson={!!guidance}
    onchoices={() => (choicesOpen = true)}
    onclose={() => (menuOpen = false)}
  />
{/if}
{#if result && sheetOpen}
  <GameOver
    {session}
    {result}
    lesson={!!guidance}
    scripted={!free}
    onclose={() => (sheetOpen = false)}
  />
{/if}

<style>
  .tools {
    display: flex;
    flex: none;
    gap: var(--space-1);
  }
  .watching {
    align-items: center;
    padding: 0 var(--space-1);
    font-size: var(--text-sm);
  }
  /* The first stop of the Tab key, and otherwise out of sight. */
  .shortcut {
    position: absolute;
    top: var(--space-1);
    left: var(--space-1);
    z-index: 102;
  }
  .shortcut:not(:focus) {
    clip-path: inset(50%);
  }
</style>
