<script lang="ts">
  import { computePosition, flip, offset, shift } from '@floating-ui/dom';
  import { t } from '../../i18n/i18n.svelte';
  import { openRule } from '../rule.svelte';
  import { tooltips } from './tooltip.svelte';

  const id = $props.id();
  const rule = $derived(tooltips.shown?.tip.rule);

  function beside(anchor: Element) {
    return (bubble: HTMLElement) => {
      // Whatever is outside an open dialog is inert, the link in a tooltip included.
      (anchor.closest('dialog') ?? document.body).append(bubble);
      bubble.showPopover();
      anchor.setAttribute('aria-describedby', id);
      const middleware = [offset(8), flip(), shift({ padding: 8 })];
      void computePosition(anchor, bubble, {
        placement: 'top',
        strategy: 'fixed',
        middleware,
      }).then(({ x, y }) => Object.assign(bubble.style, { left: `${x}px`, top: `${y}px` }));
      return () => {
        anchor.removeAttribute('aria-describedby');
        bubble.remove();
      };
    };
  }

  function readRule() {
    openRule(rule);
    tooltips.hide();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape') tooltips.hide();
    else if (event.key === '?' && rule) readRule();
  }

  function onpointerdowncapture({ target }: PointerEvent) {
    if (!(target as Element).closest('[role=tooltip]')) tooltips.hide();
  }
</script>

<svelte:window {onkeydown} {onpointerdowncapture} />

<div>
  {#if tooltips.shown}
    {const { anchor, tip } = $derived(tooltips.shown)}
    <div {id} class="bubble paper" role="tooltip" popover="manual" {@attach beside(anchor)}>
      {#if tip.title}<strong>{tip.title}</strong>{/if}
      {tip.text}
      {#if rule}
        <button
          class="link"
          tabindex="-1"
          onclick={readRule}
          onpointerenter={() => tooltips.hold()}
          onpointerleave={(event) => event.pointerType !== 'touch' && tooltips.hideSoon()}
        >
          {t('shell.readRule')} <kbd>?</kbd>
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .bubble {
    inset: 0 auto auto 0;
    width: max-content;
    max-width: min(19rem, 100vw - 1rem);
    margin: 0;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-large);
    font: var(--text-sm) / 1.35 var(--font-body);
    white-space: pre-line;
    /* It must never take a click meant for the piece beneath it. */
    pointer-events: none;
  }
  strong,
  button {
    display: block;
  }
  button {
    padding-top: var(--space-1);
    pointer-events: auto;
  }
  @media (hover: none) {
    kbd {
      display: none;
    }
  }
</style>
