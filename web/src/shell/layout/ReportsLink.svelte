<!-- @component For an admin: shows in the navigation while reported messages wait. -->
<script lang="ts">
  import { api } from '../api/client';
  import { Polled } from '../api/polled.svelte';
  import type { Report } from '../api/types';
  import { t } from '../i18n/i18n.svelte';

  const EVERY = 60_000;
  const reports = new Polled(() => api<Report[]>('GET', '/office/reports'), EVERY);
</script>

{#if reports.value?.length}
  <a class="button quiet" href="/office/reports">
    {t('office.desk.reports')}<span class="badge primary">{reports.value.length}</span>
  </a>
{/if}

<style>
  a {
    padding-inline: var(--space-2);
  }
</style>
