<!-- @component Opens the guide over the page whenever a rule is asked for. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Kit } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import Drawer from '../ui/overlays/Drawer.svelte';
  import { closeGuide, hostGuide, reading } from '../ui/rule.svelte';
  import Guide from './Guide.svelte';

  const { kit }: { kit: Kit } = $props();
  onMount(() => hostGuide());
</script>

{#if reading.now}
  <Drawer
    title={t('learn.guideTo', { game: kit.title })}
    side="right"
    width="44rem"
    onclose={closeGuide}
  >
    <Guide {kit} />
  </Drawer>
{/if}
