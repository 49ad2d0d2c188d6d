<script lang="ts">
  import type { Snippet } from 'svelte';
  import { announce } from '../ui/announcer.svelte';

  interface Props {
    text: string;
    /** Whether the decision is the viewer's. */
    mine?: boolean;
    silent?: boolean;
    children?: Snippet;
  }
  const { text, mine = false, silent = false, children }: Props = $props();

  const spoken = $derived(silent ? '' : text);
  $effect(() => {
    if (spoken) announce(spoken);
  });
</script>

<div class={['prompt', { mine }]}>
  <p data-testid="prompt">{text}</p>
  {@render children?.()}
</div>

<style>
  .prompt {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    min-height: var(--control);
    color: var(--text-muted);
  }
  .prompt::before {
    flex: none;
    width: 0.6rem;
    height: 0.6rem;
    border: 2px solid currentColor;
    content: '';
    rotate: 45deg;
  }
  .mine {
    color: var(--text);
    font-weight: 600;
  }
  .mine::before {
    border-color: var(--accent);
    background: var(--accent);
    box-shadow: 0 0 8px var(--glow);
  }
  p {
    min-width: 0;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  @media (max-width: 899px) {
    p {
      font-size: var(--text-sm);
    }
  }
</style>
