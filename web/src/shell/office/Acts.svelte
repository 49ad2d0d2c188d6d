<!-- @component The log of what admins, organisers and the host have done. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { ActInfo, ActParty } from '../api/types';
  import { hasMessage, language, t } from '../i18n/i18n.svelte';
  import { Listing } from './listing.svelte';
  import Rows from './Rows.svelte';

  const listing = new Listing<ActInfo>((offset) =>
    api('GET', '/office/acts', { query: { offset } }),
  );
  void listing.refresh();

  const WORDS = { guest: 'aGuest', deleted: 'deleted', host: 'host', member: 'deleted' };
  const named = (party: ActParty) => party.name ?? t(`office.party.${WORDS[party.kind]}`);

  function worded({ kind, subject, detail }: ActInfo): string {
    const values = { subject: subject ? named(subject) : t('office.party.someone'), detail };
    return hasMessage(`office.act.${kind}`) ? t(`office.act.${kind}`, values) : kind;
  }

  const when = (at: number) =>
    new Date(at * 1000).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
</script>

<section class="panel stack">
  <Rows {listing} empty={t('office.noActs')}>
    {#snippet row(act)}
      <div>
        {worded(act)}<br />
        <small class="muted">{named(act.actor)} · {when(act.at)}</small>
      </div>
      {#if act.table}<a href="/table/{act.table}">{t('office.table')}</a>{/if}
    {/snippet}
  </Rows>
</section>
