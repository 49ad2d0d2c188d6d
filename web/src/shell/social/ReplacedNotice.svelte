<!-- @component Tells someone why they now only watch the game that they were playing. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import Notice from '../ui/Notice.svelte';

  const { session }: { session: Session } = $props();

  const seat = $derived(session.answer.replaced_at);
  let shown = $derived(seat !== null);
</script>

{#if shown && seat !== null}
  {const values = $derived({ kind: session.answer.seats[seat].kind, name: session.names[seat] })}
  {const wayBack = $derived(session.ended ? '' : ` ${t('online.wayBack')}`)}
  <Notice text={t('online.replaced', values) + wayBack} onclose={() => (shown = false)} />
{/if}
