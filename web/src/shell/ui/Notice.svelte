<!-- @component A slip of paper that floats over the table. Only its buttons take clicks. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import X from '~icons/lucide/x';
  import { t } from '../i18n/i18n.svelte';

  interface Props {
    text: string;
    onclose?: () => void;
    children?: Snippet;
  }
  const { text, onclose, children }: Props = $props();
</script>

<div class="notice paper" data-layout="floats">
  <p role="status">{text}</p>
  {#if children}<div class="button-row">{@render children()}</div>{/if}
  {#if onclose}<button
      class="button icon small quiet"
      aria-label={t('shell.close')}
      onclick={onclose}
    >
      <X />
    </button>{/if}
</div>

<style>
  .notice {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    max-width: 42rem;
    min-height: 2.5rem;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-large);
    overflow-wrap: anywhere;
  }
  .button-row {
    flex: none;
    justify-content: end;
    max-width: 55%;
  }
  .notice :global(.button) {
    pointer-events: auto;
  }
  @media (max-width: 899px) {
    p {
      font-size: var(--text-sm);
      line-height: 1.25;
    }
  }
</style>
