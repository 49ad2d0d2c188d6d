<!-- @component What a player should know before sitting down: options, clock and hints. -->
<script lang="ts">
  import type { TableAnswer } from '../api/types';
  import type { Kit } from '../catalogue/catalogue';
  import { gameOptions, optionText, wordValue } from '../catalogue/options';
  import { t } from '../i18n/i18n.svelte';
  import { wordTimeControl } from './time-control';

  const { kit, table }: { kit: Kit; table: TableAnswer } = $props();

  const facts = $derived([
    t('shell.playerCount', { count: table.seats.length }),
    table.clock ? wordTimeControl(table.clock) : t('setup.clock.none'),
    t(table.hints ? 'online.hintsOn' : 'online.hintsOff'),
    ...gameOptions(kit).flatMap(({ name, type, default: usual }) => {
      const value = table.options[name] ?? usual;
      const label = optionText(kit.name, name, 'label') ?? name;
      if (type === 'boolean') return value ? [label] : [];
      if (type === 'array' || value === usual) return [];
      return [`${label}: ${wordValue(kit.name, name, String(value))}`];
    }),
  ]);
</script>

<p class="button-row">
  {#each facts as fact (fact)}<span class="badge">{fact}</span>{/each}
</p>
