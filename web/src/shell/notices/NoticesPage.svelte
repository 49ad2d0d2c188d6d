<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Loader from '../ui/Loader.svelte';
  import { loadMe } from '../visitor/signed-in.svelte';
  import { device } from './device.svelte';
  import MailPanel from './MailPanel.svelte';
  import PausePanel from './PausePanel.svelte';
  import PushPanel from './PushPanel.svelte';
  import { loadSettings, Settings } from './settings.svelte';
  import TopicsPanel from './TopicsPanel.svelte';

  const loading = Promise.all([loadSettings(), loadMe()]).then(([found]) => new Settings(found));
  const refresh = () => loading.then((settings) => settings.refresh()).catch(() => {});

  // After signing in, this device subscribes again while the page is loading.
  $effect(() => {
    if (device.value.account) void refresh();
  });
</script>

<svelte:window onfocus={refresh} />

<Page title={t('notices.link')} width="36rem">
  <Loader promise={loading}>
    {#snippet children(settings)}
      <div class="stack">
        <p class="muted">{t('notices.intro')}</p>
        <PushPanel {settings} />
        {#if settings.value.sends_mail}<MailPanel {settings} />{/if}
        <TopicsPanel {settings} />
        {#if settings.value.pause.days_a_year}<PausePanel {settings} />{/if}
      </div>
    {/snippet}
  </Loader>
</Page>
