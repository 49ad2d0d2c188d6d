<script lang="ts">
  import type { TableAnswer } from '../api/types';
  import { loadKit } from '../catalogue/catalogue';
  import Cover from '../catalogue/Cover.svelte';
  import { seatNames } from '../catalogue/names';
  import { formatList, t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Loader from '../ui/Loader.svelte';
  import JoinForm from './JoinForm.svelte';
  import TableFacts from './TableFacts.svelte';

  interface Props {
    table: TableAnswer;
    invitation: string;
    onseated: () => void;
  }
  const { table, invitation, onseated }: Props = $props();
  const seated = $derived(
    seatNames(table.seats).filter((_, seat) => table.seats[seat].kind !== 'open'),
  );
</script>

<Loader promise={loadKit(table.game)} whole>
  {#snippet children(kit)}
    <Page title={t('online.invited', { game: kit.title })} width="32rem">
      <div class="panel stack">
        <Cover game={kit.name} rounded />
        {#if seated.length}<p>{t('online.alreadySeated', { names: formatList(seated) })}</p>{/if}
        <TableFacts {kit} {table} />
        <JoinForm table={table.id} {invitation} {onseated} />
        <a href="/table/{table.id}">{t('online.justWatch')}</a>
      </div>
    </Page>
  {/snippet}
</Loader>
