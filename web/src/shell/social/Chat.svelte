<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Send from '~icons/lucide/send-horizontal';
  import { t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import { followEnd } from '../ui/follow-end';
  import { attempt } from '../ui/overlays/toast.svelte';
  import { heard, speaker } from './chat-lines';
  import { recall, remember } from './chat-memory.svelte';
  import MessageAction from './MessageAction.svelte';

  const { session }: { session: Session } = $props();
  const MAX_LENGTH = 500;
  const id = $derived(session.answer.id);
  const draft = $derived(recall(id).draft);
  const type = (draft: string) => remember(id, { draft });

  $effect(() => {
    const read = session.chat.at(-1)?.number ?? 0;
    untrack(() => read > recall(id).read && remember(id, { read }));
  });

  let list: HTMLElement;
  let exhausted = $state(false);
  const oldest = $derived(session.chat.at(0)?.number ?? 1);
  const gone = $derived(session.answer.removed.filter((number) => number < oldest).length);
  const hasEarlier = $derived(!exhausted && oldest - 1 > gone);

  async function readEarlier() {
    const first = list.querySelector('p');
    const top = first?.offsetTop ?? 0;
    exhausted = (await attempt(() => session.readEarlierChat())) === false;
    await tick();
    // What was being read stays where it was.
    list.scrollTop += (first?.offsetTop ?? 0) - top;
    if (!hasEarlier) list.focus({ preventScroll: true });
  }

  async function say(event: SubmitEvent) {
    event.preventDefault();
    const [table, text] = [id, draft.trim()];
    if (!text) return;
    type('');
    const sent = await attempt(() => session.request('POST', '/chat', { body: { text } }));
    if (sent === undefined) remember(table, { draft: recall(table).draft || text });
  }
</script>

<div class="chat">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section
    aria-label={t('online.chat')}
    tabindex="0"
    data-testid="chat"
    bind:this={list}
    {@attach followEnd}
  >
    {#if hasEarlier}
      <button class="button" onclick={readEarlier}>{t('online.earlierChat')}</button>
    {/if}
    {#each heard(session) as message (message.number)}
      <p>
        <MessageAction {session} {message} /><strong>{speaker(session, message)}</strong>
        {message.text}
      </p>
    {:else}
      <p class="muted">{t('online.emptyChat')}</p>
    {/each}
  </section>
  {#if session.seat !== null}
    <form onsubmit={say}>
      <input
        class="input"
        bind:value={() => draft, type}
        maxlength={MAX_LENGTH}
        aria-label={t('online.message')}
        placeholder={t('online.message')}
        autocomplete="off"
      />
      <button class="button icon" aria-label={t('online.send')}><Send /></button>
    </form>
  {/if}
</div>

<style>
  .chat {
    --control: 2rem;
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 0;
  }
  section {
    flex: 1 1 auto;
    min-height: 0;
    padding: var(--space-2);
    overflow-y: auto;
    font-size: var(--text-sm);
    outline-offset: -3px;
    overflow-wrap: anywhere;
    overflow-anchor: none;
  }
  section > .button {
    width: 100%;
    margin-bottom: var(--space-1);
  }
  p {
    overflow: hidden;
  }
  strong {
    color: var(--accent);
  }
  form {
    display: flex;
    gap: var(--space-1);
    padding: var(--space-1);
  }
  input {
    flex: 1;
    width: 0;
  }
</style>
