<script lang="ts">
  import { loadKit } from '../api/catalogue';
  import Page from '../home/Page.svelte';
  import { t } from '../i18n/i18n.svelte';
  import GuideDrawer from '../learn/GuideDrawer.svelte';
  import Loader from '../ui/Loader.svelte';
  import SetupForm from './SetupForm.svelte';

  const { path }: { path: string[] } = $props();
</script>

<Loader promise={loadKit(path[0] ?? '-')} whole>
  {#snippet children(kit)}
    <Page title={t('setup.title', { game: kit.title })}><SetupForm {kit} /></Page>
    <GuideDrawer {kit} />
  {/snippet}
</Loader>
