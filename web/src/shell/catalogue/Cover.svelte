<script lang="ts">
  import { loadCover } from './games';

  const { game, rounded = false }: { game: string; rounded?: boolean } = $props();
</script>

<div class={{ rounded }} aria-hidden="true">
  {#await loadCover(game) then Art}{#if Art}<Art />{/if}{/await}
</div>

<style>
  div {
    position: relative;
    aspect-ratio: 16 / 10;
    overflow: hidden;
    background: var(--surface-raised);
  }
  div > :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }
  .rounded {
    border-radius: var(--radius-large);
  }
</style>
