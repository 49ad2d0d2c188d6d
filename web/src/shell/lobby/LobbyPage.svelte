<script lang="ts">
  import { api } from '../api/client';
  import { Polled } from '../api/polled.svelte';
  import type { Lobby } from '../api/types';
  import { listGames } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loader from '../ui/Loader.svelte';
  import TableGroups from './TableGroups.svelte';

  const lobby = new Polled(() => api<Lobby>('GET', '/lobby'), 4000);
</script>

<Page title={t('shell.nav.lobby')} width="52rem">
  <Loader promise={listGames()}>
    {#snippet children(games)}
      <div class="button-row">
        {#each games as { name, title } (name)}
          <a class="button primary" href="/new/{name}?mode=online&listed=1">
            {t('online.host', { game: title })}
          </a>
        {/each}
      </div>
      {#if lobby.error}
        <Failure error={lobby.error} />
      {:else if lobby.value}
        <TableGroups
          groups={[
            {
              title: t('online.openTables'),
              tables: lobby.value.open,
              empty: t('online.noOpenTables'),
            },
            {
              title: t('online.watch'),
              tables: lobby.value.playing,
              empty: t('online.nothingToWatch'),
            },
          ]}
        />
      {/if}
    {/snippet}
  </Loader>
</Page>
