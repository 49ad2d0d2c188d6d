<!-- @component Tells the host that a seat can now be handed over, which only the menu would show. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import Notice from '../ui/Notice.svelte';

  const { session, onreplace }: { session: Session; onreplace: () => void } = $props();

  const absent = $derived.by(() => {
    const { seats, mine, is_host: isHost } = session.answer;
    if (!isHost || session.ended) return -1;
    return seats.findIndex(
      ({ kind, replaceable }, seat) => kind === 'human' && replaceable && !mine.includes(seat),
    );
  });
  let shown = $derived(absent >= 0);
</script>

{#if shown}
  <Notice
    text={t('online.absent', { name: session.names[absent] })}
    onclose={() => (shown = false)}
  >
    <button class="button small primary" onclick={onreplace}>{t('online.replace')}</button>
  </Notice>
{/if}
