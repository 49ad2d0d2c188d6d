<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import TableGroups from '../lobby/TableGroups.svelte';
  import ImportButton from '../review/ImportButton.svelte';
  import Failure from '../ui/Failure.svelte';
  import { isUnfinished, MyTables } from '../visitor/my-tables.svelte';

  const mine = new MyTables();
  const tables = $derived(mine.value ?? []);
  const waiting = $derived(tables.filter((table) => table.your_turn));
</script>

<Page title={t('shell.nav.games')} width="52rem" {mine}>
  <div class="button-row">
    <a class="button primary" href="/">{t('home.newGame')}</a>
    <ImportButton />
  </div>
  {#if mine.error}
    <Failure error={mine.error} />
  {:else if mine.value}
    <TableGroups
      groups={[
        { title: t('home.status.yourTurn'), tables: waiting },
        {
          title: t('home.status.playing'),
          tables: tables.filter((table) => isUnfinished(table) && !table.your_turn),
          empty: waiting.length ? undefined : t('home.noGames'),
        },
        { title: t('home.finished'), tables: tables.filter((table) => !isUnfinished(table)) },
      ]}
    />
  {/if}
</Page>
