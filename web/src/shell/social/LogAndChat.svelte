<script lang="ts">
  import type { Snippet } from 'svelte';
  import Eye from '~icons/lucide/eye';
  import { t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import { tooltip } from '../ui/overlays/tooltip.svelte';
  import { countUnread } from './chat-memory.svelte';
  import Chat from './Chat.svelte';

  const { session, log }: { session: Session; log: Snippet } = $props();

  let chatting = $state(false);
  const unread = $derived(countUnread(session));
  const watching = $derived(t('online.watching', { count: session.answer.spectators }));

  /** A drawer is opened by a button that says "Chat". Beside the table, the log comes first. */
  const openOnChat = (box: HTMLElement) => void (chatting = !!box.closest('dialog'));
</script>

<div class="both" {@attach openOnChat}>
  <div class="tabs">
    <button aria-pressed={!chatting} onclick={() => (chatting = false)}>{t('table.log')}</button>
    <button aria-pressed={chatting} data-testid="chat-tab" onclick={() => (chatting = true)}>
      {t('online.chat')}
      {#if unread}<span class="badge primary">{unread}</span>{/if}
    </button>
    {#if session.answer.spectators}
      <span class="watching muted" role="img" aria-label={watching} {@attach tooltip(watching)}>
        <Eye />{session.answer.spectators}
      </span>
    {/if}
  </div>
  <div class="body">
    {#if chatting}<Chat {session} />{:else}{@render log()}{/if}
  </div>
</div>

<style>
  .both {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    height: 100%;
    min-height: 0;
  }
  .tabs {
    display: flex;
    border-bottom: 1px solid var(--line);
    font-size: var(--text-sm);
  }
  button {
    padding: var(--space-1) var(--space-3);
    border: 0;
    border-bottom: 2px solid transparent;
    background: none;
    font-weight: 600;
    outline-offset: -3px;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
  }
  .watching {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    margin: 0 var(--space-2) 0 auto;
  }
  .body {
    flex: 1 1 auto;
    min-height: 0;
  }
</style>
