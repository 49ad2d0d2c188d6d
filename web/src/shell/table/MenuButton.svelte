<!-- @component Opens the menu. A table has no room for `OpenStrip`, so it wears a mark in its place. -->
<script lang="ts">
  import MenuIcon from '~icons/lucide/menu';
  import Wifi from '~icons/lucide/wifi';
  import { t } from '../i18n/i18n.svelte';
  import { network } from '../network/network.svelte';
  import ToolButton from '../ui/ToolButton.svelte';

  const { onclick }: { onclick: () => void } = $props();
</script>

<ToolButton
  icon={MenuIcon}
  mark={network.opened ? Wifi : undefined}
  label={t(network.opened ? 'network.menuWhileOpen' : 'table.menu')}
  compact
  testid="menu"
  {onclick}
/>
