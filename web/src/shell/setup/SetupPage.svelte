<script lang="ts">
  import { loadKit } from '../catalogue/catalogue';
  import GuideDrawer from '../guide/GuideDrawer.svelte';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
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
