<!-- @component A panel over the map for a decision that needs more than pieces. It folds away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Eye from '~icons/lucide/eye';
  import EyeOff from '~icons/lucide/eye-off';
  import { screen, t, tooltip } from '$shell';
  import { centreOf } from '../map/geometry';
  import { getCovering } from './cover';

  interface Props {
    title: string;
    /** A hex to leave in sight. */
    beside?: string;
    width?: string;
    children: Snippet;
    /** What leads on: it stays in sight while the rest scrolls. */
    footer?: Snippet;
  }
  const { title, beside, width = '23rem', children, footer }: Props = $props();

  let folded = $state(false);
  const side = $derived(!beside ? 'middle' : centreOf(beside).x > 0 ? 'west' : 'east');
  const toggle = $derived(t(folded ? 'scythe.stage.unfold' : 'scythe.stage.fold'));

  const MARGINS = 16;
  const covering = getCovering();
  let measured = $state(0);
  $effect(() => {
    if (!beside || folded || screen.shape === 'phone' || screen.shape === 'sideways') return;
    const strip = measured + MARGINS;
    covering({
      hex: beside,
      left: side === 'west' ? strip : 0,
      right: side === 'east' ? strip : 0,
    });
    return () => covering(null);
  });
</script>

<section
  class={['stage', side, { folded }]}
  style:--width={width}
  bind:offsetWidth={measured}
  aria-label={title}
  data-part="stage"
  data-layout="floats"
>
  <header>
    <h2>{title}</h2>
    <button
      class="button icon small quiet"
      aria-label={toggle}
      onclick={() => (folded = !folded)}
      {@attach tooltip(() => toggle)}
    >
      {#if folded}<EyeOff />{:else}<Eye />{/if}
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body" hidden={folded} tabindex={footer && 0}>{@render children()}</div>
  {#if footer && !folded}<footer>{@render footer()}</footer>{/if}
</section>

<style>
  .stage {
    position: absolute;
    z-index: 2;
    grid-area: map;
    bottom: var(--space-2);
    display: flex;
    flex-direction: column;
    width: min(var(--width), 100% - 1rem);
    max-height: calc(100% - 1rem);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-large);
    animation: rise 250ms ease-out;
  }
  .west {
    left: var(--space-2);
  }
  .east {
    right: var(--space-2);
  }
  .middle {
    inset-inline: 0;
    margin-inline: auto;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
  }
  h2 {
    font-size: var(--text-lg);
  }
  .body {
    padding: var(--space-1) var(--space-3) var(--space-3);
    overflow: auto;
  }
  footer {
    display: grid;
    padding: 0 var(--space-2) var(--space-2);
  }
  .body:has(+ footer) {
    margin-bottom: var(--space-1);
    outline-offset: -3px;
  }
  :global(.sideways) footer {
    --control: 2rem;
  }
  :global(.docked) header {
    padding-block: 2px 0;
  }
  :global(.docked) h2 {
    font-size: var(--text-md);
  }
  :global(.docked) .body {
    padding: var(--space-1) var(--space-2) var(--space-2);
  }
  /* It takes the map's room first, and scrolls only when that is gone. */
  :global(.phone) .stage {
    position: relative;
    inset: auto;
    width: auto;
    min-height: 0;
    max-height: none;
    margin: 0;
    box-shadow: none;
  }
  :global(.sideways) .stage {
    inset: auto 0 0 auto;
    grid-area: 2 / 1 / 4 / 3;
    width: min(40rem, 100%);
    max-height: 100%;
    margin: 0;
  }
  :global(.sideways) .folded {
    width: auto;
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }
</style>
