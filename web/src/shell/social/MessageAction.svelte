<!-- @component Beside a chat message: a member reports it, and an admin removes it. -->
<script lang="ts">
  import Flag from '~icons/lucide/flag';
  import Trash from '~icons/lucide/trash-2';
  import type { ChatMessage } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import { tooltip } from '../ui/overlays/tooltip.svelte';
  import { hasRole, me } from '../visitor/signed-in.svelte';
  import { removeMessage, reportMessage } from './moderation';

  const { session, message }: { session: Session; message: ChatMessage } = $props();

  const removes = $derived(hasRole('admin'));
  const reports = $derived(
    (session.seat !== null || !!me.account) && !session.answer.mine.includes(message.seat),
  );
  const label = $derived(t(removes ? 'office.message.remove' : 'office.message.report'));
  const act = () =>
    removes ? removeMessage(session.answer.id, message) : reportMessage(session, message);
</script>

{#if removes || reports}
  <button
    class="button icon quiet"
    aria-label={label}
    onclick={() => attempt(act)}
    {@attach tooltip(() => label)}
  >
    {#if removes}<Trash />{:else}<Flag />{/if}
  </button>
{/if}

<style>
  button {
    --control: 1.5rem;
    float: right;
    color: var(--text-muted);
    font-size: var(--text-xs);
  }
</style>
