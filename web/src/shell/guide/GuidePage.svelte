<!-- @component `/guide/GAME#SECTION` -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { loadKit } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Loader from '../ui/Loader.svelte';
  import { hostGuide } from '../ui/rule.svelte';
  import Guide from './Guide.svelte';

  const { path }: { path: string[] } = $props();

  onMount(() => hostGuide(location.hash.slice(1)));
</script>

<Loader promise={loadKit(path[0] ?? '-')} whole>
  {#snippet children(kit)}
    <Page title={t('learn.guideTo', { game: kit.title })}><Guide {kit} /></Page>
  {/snippet}
</Loader>
