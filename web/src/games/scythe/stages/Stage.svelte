<!-- @component A panel over the map for a decision that needs more than pieces. It folds away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Eye from '~icons/lucide/eye';
  import EyeOff from '~icons/lucide/eye-off';
  import { t, tooltip } from '$shell';
  import { centreOf } from '../map/geometry';

  interface Props {
    title: string;
    /** A hex to leave in sight. */
    beside?: string;
    width?: string;
    children: Snippet;
  }
  const { title, beside, width = '23rem', children }: Props = $props();

  let folded = $state(false);
  const side = $derived(!beside ? 'middle' : centreOf(beside).x > 0 ? 'west' : 'east');
  const toggle = $derived(t(folded ? 'scythe.stage.unfold' : 'scythe.stage.fold'));
</script>

<section
  class={['stage', side, { folded }]}
  style:--width={width}
  aria-label={title}
  data-part="stage"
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
  <div class="body" hidden={folded}>{@render children()}</div>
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
  @media (width < 900px) {
    .stage {
      position: relative;
      inset: auto;
      flex: none;
      width: auto;
      max-height: 58dvh;
      margin: 0;
      box-shadow: none;
    }
    /* A long list of pairs scrolls, and leaves the dock in sight. */
    .stage:has(:global([data-pair]), :global([data-part='run'])) {
      flex-shrink: 1;
      min-height: 0;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }
</style>
