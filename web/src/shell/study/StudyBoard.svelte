<!-- @component A game's own table on a position of the study room, with a panel. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Back from '~icons/lucide/graduation-cap';
  import List from '~icons/lucide/list';
  import Undo from '~icons/lucide/undo-2';
  import { api, ApiError, wordError } from '../api/client';
  import type { ActOptions, Refusal, Shapes, TableProps } from '../contract';
  import { hasMessage, t } from '../i18n/i18n.svelte';
  import Choices from '../table/Choices.svelte';
  import Log from '../table/Log.svelte';
  import Menu from '../table/Menu.svelte';
  import MenuButton from '../table/MenuButton.svelte';
  import Prompt from '../table/Prompt.svelte';
  import { wordEnding, wordWinners } from '../table/verdict';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import { shortcuts } from '../ui/pressing/shortcuts';
  import { attempt, toast } from '../ui/overlays/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import type { Playable } from './board.svelte';
  import StudyStage from './StudyStage.svelte';

  interface Props {
    board: Playable;
    heading: string;
    /** Offer no action. */
    locked?: boolean;
    undoable?: boolean;
    /** Whether the game's warnings are shown first, such as "this ends the game". */
    warns?: boolean;
    hint?: string[];
    /** In place of the game's own line. */
    prompt?: string | null;
    extra?: Partial<TableProps<Shapes>>;
    raised?: boolean;
    onplayed?: (actions: string[]) => void;
    head?: Snippet<[under: boolean]>;
    menu?: Snippet;
    children?: Snippet<[under: boolean]>;
  }
  let {
    board,
    heading,
    locked = false,
    undoable = true,
    warns = false,
    hint = [],
    prompt: ownPrompt,
    extra,
    raised = $bindable(false),
    onplayed,
    head,
    menu: entries,
    children,
  }: Props = $props();

  let menuOpen = $state(false);
  let choicesOpen = $state(false);
  let sheetOpen = $state(false);
  /** How to put down what the player has picked up, if anything. */
  let putDown = $state<(() => void) | null>(null);

  const { kit, now, wording } = $derived(board);
  const actions = $derived(locked ? [] : now.actions);
  const canUndo = $derived(undoable && board.canUndo);
  const phase = $derived(
    board.busy ? 'busy' : now.result ? 'over' : actions.length ? 'deciding' : 'reading',
  );

  async function act(names: string | string[], { warning }: ActOptions = {}): Promise<boolean> {
    const [played, from] = [[names].flat(), now];
    if (board.busy || !actions.length) return false;
    if (warns && warning) {
      const question = { title: t('table.warning'), text: warning, accept: t('table.goAhead') };
      if (!(await confirm(question)) || now !== from) return false;
    }
    try {
      await board.play(played);
    } catch (error) {
      const illegal = error instanceof ApiError && error.status === 422;
      const refusal = illegal && kit.module.wordRefusal(error.code, wording);
      toast(refusal || wordError(error), { error: true });
      return false;
    }
    onplayed?.(played);
    return true;
  }

  async function explain(action: string): Promise<unknown> {
    const refuse = (refusal: string): Refusal => ({ legal: false, refusal, reason: '' });
    if (!actions.length) return refuse(now.result ? 'game_over' : 'not_your_decision');
    const body = { position: now.position, action };
    const ask = () => board.explain?.(action) ?? api('POST', '/study/explain', { body });
    return now.explanations[action] ?? ask().catch((error: ApiError) => refuse(error.code));
  }

  async function whyNot(action: string): Promise<string> {
    if (actions.includes(action)) return '';
    const { refusal = 'not_now' } = (await explain(action)) as Partial<Refusal>;
    const general = hasMessage(`error.${refusal}`) ? `error.${refusal}` : 'error.not_now';
    return kit.module.wordRefusal(refusal, wording) ?? t(general);
  }

  function takeBack() {
    if (putDown) putDown();
    else if (canUndo && !board.busy) void attempt(() => board.undo());
  }

  function holding(release: () => void) {
    putDown = release;
    return () => void (putDown = null);
  }

  function listChoices() {
    menuOpen = false;
    choicesOpen = true;
  }
</script>

<svelte:window onkeydown={shortcuts({ u: takeBack, c: () => (choicesOpen = !choicesOpen) })} />

{#snippet prompt(text: string)}
  {#if now.result}
    <Prompt text={ownPrompt ?? wordWinners(now.result, wording.names)}>
      <button class="button small" onclick={() => (sheetOpen = true)}>
        {t('table.over.sheet')}
      </button>
    </Prompt>
  {:else}
    <Prompt text={ownPrompt ?? text} mine={actions.length > 0} />
  {/if}
{/snippet}
{#snippet undo()}
  {#if !now.result}
    <ToolButton
      icon={Undo}
      label={t('table.undo')}
      name={putDown ? t('table.putDown') : undefined}
      tip={t(putDown ? 'table.putDownTip' : 'study.undoTip')}
      disabled={!canUndo && !putDown}
      testid="undo"
      onclick={takeBack}
    />
  {/if}
{/snippet}
{#snippet log()}<Log events={board.log} module={kit.module} {wording} standIns={[]} />{/snippet}
{#snippet clock()}{/snippet}
{#snippet menu()}<MenuButton onclick={() => (menuOpen = true)} />{/snippet}

<StudyStage
  {kit}
  {heading}
  {head}
  panel={children}
  bind:raised
  data-state={phase}
  data-seat={now.seat}
>
  <kit.module.Table
    {...wording}
    player={now.player}
    {actions}
    explanations={actions.length ? now.explanations : {}}
    events={board.events}
    {hint}
    readOnly={locked || now.seat === null}
    {act}
    {explain}
    {whyNot}
    {holding}
    withholding={() => () => undefined}
    pieces={{ prompt, undo, log, clock, menu }}
    {...extra}
  />
</StudyStage>

{#if choicesOpen}
  <Choices
    {actions}
    {hint}
    word={(name) => kit.module.wordAction(name, wording, true)}
    act={(name) =>
      act(name, { warning: kit.module.wordWarning?.(now.explanations[name], wording, name) })}
    onclose={() => (choicesOpen = false)}
  />
{/if}
{#if menuOpen}
  <Menu title={heading} onclose={() => (menuOpen = false)}>
    <button class="button" onclick={listChoices}>
      <List aria-hidden="true" />{t('table.choices')}
    </button>
    {@render entries?.()}
    <a class="button" href="/study"><Back aria-hidden="true" />{t('study.back')}</a>
  </Menu>
{/if}
{#if now.result && sheetOpen}
  {const result = $derived(now.result)}
  <Dialog
    title={wordWinners(result, wording.names)}
    width="52rem"
    onclose={() => (sheetOpen = false)}
  >
    <div class="stack" data-testid="score-sheet">
      <p>{wordEnding(result, board.log, kit, wording)}</p>
      <kit.module.ScoreSheet {...wording} {result} />
    </div>
  </Dialog>
{/if}
