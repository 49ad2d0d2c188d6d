<!-- @component `/office` and `/office/DESK`: what an admin does. -->
<script lang="ts">
  import { api, ApiError } from '../api/client';
  import { Polled } from '../api/polled.svelte';
  import type { Report } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loader from '../ui/Loader.svelte';
  import { hasRole, loadMe, me } from '../visitor/signed-in.svelte';
  import Acts from './Acts.svelte';
  import Club from './Club.svelte';
  import Invitations from './Invitations.svelte';
  import People from './People.svelte';
  import Reports from './Reports.svelte';

  const { path }: { path: string[] } = $props();

  const DESKS = ['people', 'invitations', 'reports', 'club', 'log'];
  const EVERY = 20_000;
  const desk = $derived(DESKS.find((one) => one === path[0]) ?? DESKS[0]);
  const reports = new Polled(async () => {
    await loadMe();
    return hasRole('admin') ? api<Report[]>('GET', '/office/reports') : [];
  }, EVERY);
</script>

<Page title={t('office.title')} width="48rem">
  <Loader promise={loadMe()}>
    {#if hasRole('admin')}
      <div class="stack">
        <nav class="button-row" aria-label={t('office.title')}>
          {#each DESKS as one (one)}
            <a
              class={['button', { primary: one === desk }]}
              href="/office/{one}"
              aria-current={one === desk ? 'page' : undefined}
            >
              {t(`office.desk.${one}`)}
              {#if one === 'reports' && reports.value?.length}
                <span class="badge">{reports.value.length}</span>
              {/if}
            </a>
          {/each}
        </nav>
        {#if desk === 'people'}<People />
        {:else if desk === 'invitations'}<Invitations />
        {:else if desk === 'reports'}<Reports {reports} />
        {:else if desk === 'club'}<Club />
        {:else}<Acts />{/if}
      </div>
    {:else}
      <Failure error={new ApiError(403, me.account ? 'role_needed' : 'account_needed')}>
        {#snippet remedy()}
          {#if !me.account}<a class="button primary" href="/account">{t('account.signIn')}</a>{/if}
        {/snippet}
      </Failure>
    {/if}
  </Loader>
</Page>

<style>
  nav .button {
    flex: 1 1 auto;
    padding-inline: var(--space-3);
  }
  .badge {
    border-color: currentColor;
  }
</style>
