<!-- @component The frame of a game's editor: its tools, and a line on whether the position is possible. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Back from '~icons/lucide/arrow-left';
  import Redo from '~icons/lucide/redo-2';
  import Sliders from '~icons/lucide/sliders-horizontal';
  import Undo from '~icons/lucide/undo-2';
  import { route } from '../browser/router.svelte';
  import { screen } from '../browser/screen.svelte';
  import { gameOptions } from '../catalogue/options';
  import GuideDrawer from '../guide/GuideDrawer.svelte';
  import { t } from '../i18n/i18n.svelte';
  import { analyse } from '../study/handover';
  import Chips from '../ui/forms/Chips.svelte';
  import { shortcuts } from '../ui/pressing/shortcuts';
  import { toast } from '../ui/overlays/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import { tooltip } from '../ui/overlays/tooltip.svelte';
  import type { Desk, Finding } from './desk.svelte';
  import FindingsDialog from './FindingsDialog.svelte';
  import OptionsDialog from './OptionsDialog.svelte';
  import Status from './Status.svelte';

  const { desk }: { desk: Desk } = $props();
  const { kit, module, drafting, now } = $derived(desk);

  const SEAT_FIELDS = ['active', 'viewer'] as const;
  const choosesSeats = () => gameOptions(kit).some(({ type }) => type === 'array');
  let opened = $state<'options' | 'findings' | null>(
    untrack(() => (desk.isNew && choosesSeats() ? 'options' : null)),
  );
  let sought = $state.raw<Finding | null>(null);

  const title = $derived(t('study.editor.title', { game: kit.title }));
  const seats = $derived([...Array((now.draft.options as { players: number }).players).keys()]);
  const nameOf = (seat: number) => module.seatName(seat, drafting);

  function seek(finding: Finding) {
    [sought, opened] = [{ ...finding }, null];
  }

  async function finish(warned: boolean) {
    // With the server away the answer may come minutes later, and must not whisk anyone off then.
    const [{ visit }, wasAway] = [route, Boolean(desk.failure)];
    await desk.settle();
    if (!desk.isChecked || wasAway || visit !== route.visit) return;
    const { position, notes, draft } = desk.now;
    if (!position || (notes.length > 0 && !warned)) return void (opened = 'findings');
    // On a phone the board has no room to say so, unless it is waiting for another seat.
    if (screen.phone && draft.viewer === draft.active)
      toast(t('study.analysis.seenAs', { name: nameOf(draft.viewer) }));
    analyse({ position, names: seats.map(nameOf), guessed: true, viewer: draft.viewer });
  }
</script>

<svelte:head><title>{title} · Warcourt</title></svelte:head>
<svelte:window onkeydown={shortcuts({ u: () => desk.undo(), r: () => desk.redo() })} />

{#snippet seatFields()}
  {#each SEAT_FIELDS as field (field)}
    <Chips
      label={t(`study.editor.${field}`)}
      choices={seats}
      chosen={[now.draft[field]]}
      word={nameOf}
      onpress={(seat) => desk.change((draft) => (draft[field] = seat))}
    />
  {/each}
{/snippet}

<main data-state={desk.isChecked ? 'editing' : 'busy'}>
  <header>
    <a
      class="button icon quiet"
      href="/study"
      aria-label={t('study.title')}
      {@attach tooltip(() => t('study.title'))}
    >
      <Back aria-hidden="true" />
    </a>
    <h1>{title}</h1>
    <ToolButton
      icon={Sliders}
      label={t('study.editor.options.title')}
      testid="options"
      onclick={() => (opened = 'options')}
    />
    <ToolButton
      icon={Undo}
      label={t('table.undo')}
      tip={t('table.undoTip')}
      disabled={desk.past.length === 0}
      testid="undo"
      onclick={desk.undo}
    />
    <ToolButton
      icon={Redo}
      label={t('study.editor.redo')}
      compact
      disabled={desk.future.length === 0}
      testid="redo"
      onclick={desk.redo}
    />
    <button class="button primary" data-testid="analyse" onclick={() => finish(false)}>
      {t('study.editor.analyse')}
    </button>
  </header>
  <div class="board">
    <module.Board
      {...drafting}
      problems={now.problems}
      {sought}
      change={desk.change}
      {seatFields}
    />
  </div>
  <Status {desk} onseek={seek} onlist={() => (opened = 'findings')} />
</main>

{#if opened === 'options'}
  <OptionsDialog {desk} onclose={() => (opened = null)} />
{:else if opened === 'findings'}
  <FindingsDialog
    {desk}
    onseek={seek}
    onaccept={() => finish(true)}
    onclose={() => (opened = null)}
  />
{/if}
<GuideDrawer {kit} />

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-1);
    height: 100dvh;
    padding: var(--space-1);
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  h1 {
    flex: 1;
    font-size: var(--text-lg);
    line-height: 1.05;
  }
  .board {
    position: relative;
    min-height: 0;
  }
  @media (width < 480px) {
    h1 {
      font-size: var(--text-sm);
    }
    .primary {
      padding: 0 var(--space-3);
    }
  }
  @media (height < 500px) {
    header {
      --control: 2rem;
    }
  }
</style>
