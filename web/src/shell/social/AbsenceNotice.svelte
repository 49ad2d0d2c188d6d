<!-- @component Tells whoever may hand a deserted seat over that they can, as only the menu would. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import Notice from '../ui/Notice.svelte';
  import { desertedSeat } from '../visitor/calls';

  const { session, onreplace }: { session: Session; onreplace: () => void } = $props();

  const absent = $derived(desertedSeat(session.answer));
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
