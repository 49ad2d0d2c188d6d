<!-- @component A slip of paper that floats over the table. Only its buttons take clicks. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { text, children }: { text: string; children?: Snippet } = $props();
</script>

<div class="notice paper">
  <p role="status">{text}</p>
  {#if children}<div class="button-row">{@render children()}</div>{/if}
</div>

<style>
  .notice {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    max-width: 42rem;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-large);
    overflow-wrap: anywhere;
  }
  .button-row {
    flex: none;
    justify-content: end;
    max-width: 55%;
    pointer-events: auto;
  }
</style>
