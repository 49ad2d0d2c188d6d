<script lang="ts">
  import Chart from '~icons/lucide/chart-line';
  import Download from '~icons/lucide/download';
  import { tablePath } from '../api/client';
  import type { TableAnswer } from '../api/types';
  import { t } from '../i18n/i18n.svelte';

  const { table, replay = true }: { table: TableAnswer; replay?: boolean } = $props();
</script>

{#if replay}
  <a class="button" href="/replay/{table.id}"><Chart aria-hidden="true" />{t('review.open')}</a>
{/if}
<a class="button" href="/api{tablePath(table.id)}/record" download="{table.game}-{table.id}.json">
  <Download aria-hidden="true" />{t('review.export')}
</a>
