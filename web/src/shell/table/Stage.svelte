<!-- @component The window around a game's table: a strip, floating notices and the guide. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Kit } from '../catalogue/catalogue';
  import GuideDrawer from '../guide/GuideDrawer.svelte';
  import Failure from '../ui/Failure.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    kit: Kit;
    heading: string;
    strip?: Snippet;
    notices?: Snippet;
    children: Snippet;
  }
  const { kit, heading, strip, notices, children, ...attributes }: Props = $props();
</script>

<svelte:head><title>{heading} · Warcourt</title></svelte:head>

<main {...attributes}>
  <h1 class="sr-only">{heading}</h1>
  {@render strip?.()}
  <div class="table">
    <svelte:boundary>
      {@render children()}
      {#snippet failed(error)}<Failure {error} />{/snippet}
    </svelte:boundary>
    <div class="notices">{@render notices?.()}</div>
  </div>
</main>

<GuideDrawer {kit} />

<style>
  main {
    display: flex;
    flex-direction: column;
    /* Enlarged text gets a larger table that scrolls, or its parts would overlap. */
    min-width: min(23rem, (1rem - 16px) * 400);
    height: max(100dvh, min(52rem, (1rem - 16px) * 900));
    overflow: clip;
  }
  .table {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
  }
  .notices {
    position: absolute;
    inset: 3.75rem var(--space-2) auto;
    z-index: 100;
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    pointer-events: none;
  }
  /* Only here is there room beside the prompt, clear of undo and the menu. */
  @media (min-width: 1280px) {
    .notices {
      top: var(--space-1);
    }
  }
  /* A phone held sideways has no height to spare, so the strip stands beside the table. */
  @media (width >= 790px) and (height < 500px) {
    main {
      flex-direction: row;
    }
    .table {
      min-width: 0;
    }
  }
</style>
