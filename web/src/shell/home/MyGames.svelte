<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import TableGroups from '../lobby/TableGroups.svelte';
  import ImportButton from '../review/ImportButton.svelte';
  import Failure from '../ui/Failure.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import { isUnfinished, wordCall } from '../visitor/calls';
  import { MyTables } from '../visitor/my-tables.svelte';
  import { onAccountChange } from '../visitor/signed-in.svelte';
  import { distinct, OlderGames } from './older-games.svelte';

  const mine = new MyTables();
  let older = $state.raw(new OlderGames());
  onAccountChange(() => (older = new OlderGames()));

  const newest = $derived(mine.value?.filter((table) => !isUnfinished(table)) ?? []);
  const tables = $derived(distinct([...(mine.value ?? []), ...older.shown]));
  const turns = $derived(tables.filter((table) => table.your_turn));
  const calls = $derived(tables.filter((table) => !table.your_turn && wordCall(table)));
  const quiet = $derived(tables.filter((table) => !wordCall(table)));

  const lastListed = $derived(newest.at(-1)?.id);
  $effect(() => {
    if (lastListed) void attempt(() => older.lookAhead());
  });
</script>

<Page title={t('shell.nav.games')} width="52rem" {mine}>
  <div class="button-row">
    <a class="button primary" href="/">{t('home.newGame')}</a>
    <ImportButton />
    <a class="button" href="/notices">{t('notices.link')}</a>
  </div>
  {#if mine.error}
    <Failure error={mine.error} />
  {:else if mine.value}
    <TableGroups
      groups={[
        { title: t('home.needsYou'), tables: calls },
        { title: t('home.status.yourTurn'), tables: turns },
        {
          title: t('home.status.playing'),
          tables: quiet.filter(isUnfinished),
          empty: turns.length || calls.length ? undefined : t('home.noGames'),
        },
        { title: t('home.finished'), tables: quiet.filter((table) => !isUnfinished(table)) },
      ]}
    />
    {#if older.next.length}
      <button class="button" onclick={() => attempt(() => older.showMore(newest))}>
        {t('home.olderGames')}
      </button>
    {/if}
  {/if}
</Page>

<style>
  button {
    width: 100%;
    margin-top: var(--space-3);
  }
</style>
