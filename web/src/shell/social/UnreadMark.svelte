<!-- @component The count of unread messages, pinned to the corner of the button that leads to them. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import { countUnread } from './chat-memory.svelte';

  const count = $derived(countUnread());
</script>

{#if count}
  <span role="img" aria-label={t('online.unread', { count })} data-testid="unread">
    {count > 9 ? '9+' : count}
  </span>
{/if}

<style>
  span {
    position: absolute;
    top: -0.3rem;
    right: -0.15rem;
    min-width: 1.1rem;
    padding: 0 0.25rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
    font: 700 var(--text-xs) / 1.1rem var(--font-body);
    text-align: center;
    pointer-events: none;
  }
</style>
