<!-- @component The whole table. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { screen } from '$shell';
  import '../art/theme.css';
  import type { Props } from '../model';
  import { released } from '../play/drag';
  import { focusFirst, walk } from '../play/keys';
  import { animate, measure } from '../play/motion';
  import { Play, setPlay } from '../play/play.svelte';
  import { spotOf } from '../play/spots';
  import Sketches from '../sketch/Sketches.svelte';
  import type { View } from '../types';
  import { promptOf } from '../words/prompt';
  import Arrow from './Arrow.svelte';
  import CraftDialog from './CraftDialog.svelte';
  import Dock from './Dock.svelte';
  import Field from './Field.svelte';
  import Plaque from './Plaque.svelte';
  import Tools from './Tools.svelte';

  const props: Props = $props();
  const play = setPlay(new Play(() => props));
  let root: HTMLElement | undefined;
  let byKeyboard = false;

  // An answer that changes nothing, as when someone joins, must not drop the card in hand.
  const position = $derived(JSON.stringify(props.view));
  const offer = $derived(props.actions.join());
  let before: View | undefined;

  $effect.pre(() => {
    void [position, offer];
    untrack(() => play.reset());
  });

  $effect.pre(() => {
    void position;
    untrack(() => {
      const [table, previous, { view, events }] = [root, before, props];
      before = view;
      if (!table || previous?.seat !== view.seat || !events.length) return;
      const boxes = measure(table);
      if (released.at) boxes.set(...released.at);
      void tick().then(() => animate(table, boxes, previous, view, events));
    });
  });

  $effect(() => {
    const [kind, order] = play.hinted?.action.split(':') ?? [];
    if (play.arranging && kind?.startsWith('arrange')) play.order = [...order].map(Number);
  });

  $effect(() => (play.begun ? props.holding(() => play.reset()) : undefined));

  // The keyboard's focus follows the decision, since what it was on may be gone.
  $effect(() => {
    const { proposed, selected, narrowed, crafting, deciding } = play;
    void offer;
    if (!root || !byKeyboard || !deciding || crafting) return;
    if (proposed) focusFirst(root, '[data-action="confirm"]');
    else if (selected) focusFirst(root, '.target', '.selection button');
    else if (narrowed || document.activeElement === document.body) {
      focusFirst(root, '.target', '.offered[data-spot^="own.hand"]', '.offered', '.answers button');
    }
  });

  function onkeydown(event: KeyboardEvent) {
    byKeyboard = true;
    if (!root || document.querySelector('dialog[open]')) return;
    if (event.key === 'Escape') play.cancel();
    else walk(root, event);
  }

  const arrow = $derived.by(() => {
    const { view } = props;
    const { source, target } = view.decision;
    if (play.proposed) return { ...play.proposed, color: 'var(--glow)' };
    if (source && target) {
      const [from, to] = [spotOf(view, view.active, source), spotOf(view, 1 - view.active, target)];
      return { from, to, color: '#ff7a7a' };
    }
    return play.hinted && { ...play.hinted, color: 'var(--hint)' };
  });
</script>

<svelte:window {onkeydown} onpointerdown={() => (byKeyboard = false)} />

<div class="voltrine table {screen.shape}" bind:this={root}>
  <div class="prompt">{@render props.pieces.prompt(promptOf(play))}</div>
  <Plaque half="foe" />
  <Field />
  <Plaque half="own" />
  <Dock />
  <div class="controls">{@render props.pieces.undo()}{@render props.pieces.menu()}</div>
  <Tools />
  {#if props.sketches}
    {#key position}<Sketches sketches={props.sketches} view={props.view} />{/key}
  {/if}
  {#if arrow?.from && arrow.to}
    {#key position}<Arrow from={arrow.from} to={arrow.to} color={arrow.color} />{/key}
  {/if}
  {#if play.crafting}<CraftDialog />{/if}
</div>

<style>
  .table {
    --w: 5rem;
    position: relative;
    display: grid;
    grid-template:
      'prompt controls' minmax(3.25rem, auto)
      'field foe'
      'field tools' minmax(0, 1fr)
      'field own'
      'dock own' auto / minmax(0, 1fr) 18rem;
    height: 100%;
    overflow: hidden;
    background: var(--bg);
  }
  .prompt,
  .controls {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    padding: 0 var(--space-3);
    border-bottom: 1px solid var(--gilt);
  }
  .prompt {
    grid-area: prompt;
  }
  .controls {
    grid-area: controls;
    justify-content: space-between;
  }
  /*
   * The parts ask for a layout by these names, as in `@container small (width)`. All but the desk
   * are `narrow`, and both ways of holding a phone are `small`.
   */
  .tablet {
    grid-template:
      'prompt prompt controls' minmax(3.25rem, auto)
      'foe tools tools'
      'field field field' minmax(0, 1fr)
      'own dock dock' / 18rem minmax(0, 1fr) auto;
    container: tablet narrow / inline-size;
  }
  .phone {
    grid-template:
      'prompt controls controls' minmax(2.625rem, auto)
      'foe foe tools'
      'field field field' minmax(0, 1fr)
      'own own own'
      'dock dock dock' / minmax(0, 1fr) auto auto;
    container: small narrow / inline-size;
  }
  .sideways {
    --control: 2rem;
    grid-template:
      'field prompt prompt' minmax(2.75rem, auto)
      'field foe foe'
      'field dock dock' minmax(0, 1fr)
      'field own own'
      'field tools controls' / minmax(0, 1fr) 2.25rem clamp(12.25rem, 30%, 18rem);
    container: sideways small narrow / inline-size;
  }
  @container small (width) {
    .prompt,
    .controls {
      padding: 0 5px 0 0;
    }
    .prompt {
      padding-left: var(--space-2);
    }
  }
  .sideways .controls {
    justify-content: end;
    padding-block: 1px;
    border: 0;
  }
</style>
