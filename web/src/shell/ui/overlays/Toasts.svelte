<script lang="ts">
  import { toasts } from './toast.svelte';
</script>

{#if toasts.now}
  {#key toasts.now}
    <!-- A popover, so that it shows above an open dialog. -->
    <p
      class={['paper', toasts.now.error && 'error']}
      role="alert"
      popover="manual"
      {@attach (element) => element.showPopover()}
    >
      {toasts.now.text}
    </p>
  {/key}
{/if}

<style>
  p {
    inset: auto 0 var(--space-5);
    max-width: min(34rem, 100vw - 2rem);
    margin: 0 auto;
    padding: var(--space-3) var(--space-4);
    border: 0;
    border-left: 5px solid var(--gain);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-large);
    pointer-events: none;
  }
  .error {
    border-color: var(--cost);
  }
</style>
