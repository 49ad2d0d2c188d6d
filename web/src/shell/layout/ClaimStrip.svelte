<!-- @component For a member: results from real tables that wait for their word. -->
<script lang="ts">
  import { api } from '../api/client';
  import { Polled } from '../api/polled.svelte';
  import type { ResultInfo } from '../api/types';
  import { route } from '../browser/router.svelte';
  import { t } from '../i18n/i18n.svelte';
  import Strip from './Strip.svelte';

  const EVERY = 60_000;
  const results = new Polled(() => api<ResultInfo[]>('GET', '/results'), EVERY);
  // An event's own page shows its results where they belong.
  const count = $derived(
    results.value?.filter(
      ({ can_confirm: waits, event }) => waits && route.path !== `/events/${event}`,
    ).length,
  );
</script>

{#if count}
  <Strip
    text={t('events.real.awaited', { count })}
    href="/results"
    action={t('events.real.check')}
  />
{/if}
