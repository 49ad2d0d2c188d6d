<!-- @component A hint's words: among the notices, or in the room that the game keeps for them. -->
<script lang="ts">
  import { screen } from '../browser/screen.svelte';
  import type { Reason } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import Notice from '../ui/Notice.svelte';

  const { session }: { session: Session } = $props();

  const { answer, hint, kit } = $derived(session);
  // The reason is for the first step: by "End the turn", what it promised has been done.
  const reason = $derived(
    hint?.seq === answer.seq ? kit.module.wordReason(hint.reason as Reason, session.wording) : '',
  );

  function moveToRoom(notice: HTMLElement) {
    void screen.shape;
    const home = notice.parentElement;
    document.querySelector('[data-hint-room]')?.append(notice);
    return () => home?.append(notice);
  }
</script>

{#if hint?.actions.length}
  {const action = $derived(kit.module.wordAction(hint.actions[0], session.wording, true))}
  <div>
    <div {@attach moveToRoom}>
      <Notice
        text={t('table.hintText', { action, reason })}
        onclose={() => (session.hint = null)}
      />
    </div>
  </div>
{/if}

<style>
  div {
    display: contents;
  }
  :global([data-hint-room]) > div > :global(.notice) {
    justify-content: space-between;
    gap: 0;
    padding: 2px 0 2px var(--space-2);
  }
</style>
