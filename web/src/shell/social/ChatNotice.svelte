<!-- @component Shows a new message for a moment, since the chat is often out of sight. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import Notice from '../ui/Notice.svelte';
  import { speaker } from './chat-lines';
  import { showChatOf } from './chat-memory.svelte';

  const { session }: { session: Session } = $props();

  const SHOWN_FOR = 5000;
  const EXCERPT = 120;
  let shown = $derived(session.news);

  $effect(() => showChatOf(session));

  $effect(() => {
    if (!shown) return;
    const timer = setTimeout(() => (shown = undefined), SHOWN_FOR);
    return () => clearTimeout(timer);
  });
</script>

{#if shown}
  {const text = $derived(
    shown.text.length > EXCERPT ? `${shown.text.slice(0, EXCERPT)}…` : shown.text,
  )}
  <Notice text={t('online.says', { name: speaker(session, shown), text })} />
{/if}
