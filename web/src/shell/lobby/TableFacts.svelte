<!-- @component What a player should know before sitting down: options, clock and hints. -->
<script lang="ts">
  import type { TableAnswer } from '../api/types';
  import type { Kit } from '../catalogue/catalogue';
  import { wordOptions } from '../catalogue/options';
  import { t } from '../i18n/i18n.svelte';
  import { wordTimeControl } from './time-control';

  const { kit, table }: { kit: Kit; table: TableAnswer } = $props();

  const facts = $derived([
    t('shell.playerCount', { count: table.seats.length }),
    table.clock ? wordTimeControl(table.clock) : t('setup.clock.none'),
    t(table.hints ? 'online.hintsOn' : 'online.hintsOff'),
    ...wordOptions(kit, table.options),
  ]);
</script>

<p class="button-row">
  {#each facts as fact (fact)}<span class="badge">{fact}</span>{/each}
</p>
