<script lang="ts">
  import SignInForm from '../account/SignInForm.svelte';
  import { Polled } from '../api/polled.svelte';
  import type { TableAnswer } from '../api/types';
  import { loadKit } from '../catalogue/catalogue';
  import Cover from '../catalogue/Cover.svelte';
  import { seatNames } from '../catalogue/names';
  import { formatList, t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import { invitedSeat } from '../social/invitations.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loader from '../ui/Loader.svelte';
  import { isUnfinished } from '../visitor/calls';
  import { me, onAccountChange } from '../visitor/signed-in.svelte';
  import JoinForm from './JoinForm.svelte';
  import TableFacts from './TableFacts.svelte';

  interface Props {
    table: TableAnswer;
    invitation: string;
    /** This browser may have a seat by now. */
    onseated: () => void;
  }
  const { table, invitation, onseated }: Props = $props();
  const seated = $derived(
    seatNames(table.seats).filter((_, seat) => table.seats[seat].kind !== 'open'),
  );
  const seat = new Polled(() => invitedSeat(table.id, invitation), 5000);
  const dead = $derived(seat.value === null);
  const openToAll = $derived(table.public && table.status === 'waiting');
  let signingIn = $state(false);

  // It may be this browser that used it, with the answer lost on its way.
  let worked = false;
  $effect(() => {
    if (dead && worked) onseated();
    worked ||= typeof seat.value === 'number';
  });
  onAccountChange(() => onseated());
</script>

<Loader promise={loadKit(table.game)} whole>
  {#snippet children(kit)}
    {#if seat.error}
      <Failure error={seat.error} whole />
    {:else if seat.value !== undefined}
      <Page
        title={dead ? t('online.deadInvitation') : t('online.invited', { game: kit.title })}
        width="32rem"
      >
        <div class="stack">
          <div class="panel stack">
            <Cover game={kit.name} rounded />
            {#if dead}
              <p>{t(isUnfinished(table) ? 'error.bad_invitation' : 'online.tableClosed')}</p>
            {/if}
            {#if seated.length}
              <p>{t('online.alreadySeated', { names: formatList(seated) })}</p>
            {/if}
            <TableFacts {kit} {table} />
            {#if !dead || openToAll}
              <JoinForm table={table.id} invitation={dead ? undefined : invitation} {onseated} />
            {/if}
            <div class="button-row ways">
              <a href="/table/{table.id}">{t('online.justWatch')}</a>
              {#if !me.account && !signingIn}
                <button class="link" onclick={() => (signingIn = true)}>
                  {t('online.haveAccount')}
                </button>
              {/if}
            </div>
          </div>
          {#if signingIn && !me.account}
            <div {@attach (form) => form.querySelector<HTMLElement>('.input')?.focus()}>
              <SignInForm />
            </div>
          {/if}
        </div>
      </Page>
    {/if}
  {/snippet}
</Loader>

<style>
  .ways {
    justify-content: space-between;
  }
</style>
