<script lang="ts">
  import { api } from '../api/client';
  import type { InvitationInfo, Link } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import { formatDate } from '../i18n/time';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import Form from '../ui/forms/Form.svelte';
  import Segments from '../ui/forms/Segments.svelte';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import { me, ROLES, type Role } from '../visitor/signed-in.svelte';
  import FreshLink from './FreshLink.svelte';
  import { Listing } from './listing.svelte';
  import Rows from './Rows.svelte';

  let role = $state<Role>('member');
  let uses = $state(1);
  let days = $state(14);
  let note = $state('');
  let link = $state.raw<Link>();

  const listing = new Listing<InvitationInfo>(async (offset) =>
    offset ? [] : api('GET', '/office/invitations'),
  );
  void listing.refresh();

  async function invite() {
    const body = { role, days, uses: role === 'member' ? uses : 1, note: note.trim() || null };
    link = await api<Link>('POST', '/office/invitations', { body }).finally(() =>
      listing.refresh(),
    );
    note = '';
  }

  async function withdraw({ id }: InvitationInfo) {
    const [title, text] = [t('office.invite.withdrawTitle'), t('office.invite.withdrawText')];
    if (!(await confirm({ title, text, accept: t('office.invite.withdraw'), danger: true })))
      return;
    await attempt(() => api('DELETE', `/office/invitations/${id}`));
    await listing.refresh();
  }
</script>

<Form class="panel" action={t('office.invite.make')} primary submit={invite}>
  <h2>{t('office.invite.title')}</h2>
  {#if !me.members_only}<p class="muted">{t('office.invite.openClub')}</p>{/if}
  <Segments
    label={t('office.role.label')}
    choices={ROLES}
    word={(one) => t(`office.role.${one}`)}
    bind:value={role}
  />
  <div class="numbers">
    {#if role === 'member'}
      <label class="field">
        <span>{t('office.invite.uses')}</span>
        <input class="input" type="number" bind:value={uses} required min="1" max="1000" />
      </label>
    {/if}
    <label class="field">
      <span>{t('office.invite.days')}</span>
      <input class="input" type="number" bind:value={days} required min="1" max="365" />
    </label>
  </div>
  <label class="field">
    <span>{t('office.invite.note')}</span>
    <input class="input" bind:value={note} maxlength="100" autocomplete="off" />
  </label>
</Form>

<section class="panel stack">
  <h2>{t('office.invite.standing')}</h2>
  <Rows {listing} empty={t('office.invite.none')}>
    {#snippet row(one)}
      <div>
        <strong>{one.note ?? formatDate(one.created_at)}</strong>
        {#if one.role !== 'member'}
          <span class="badge primary">{t(`office.role.${one.role}`)}</span>
        {/if}
        <br />
        <small class="muted">
          {t('office.invite.left', { uses: one.uses_left, date: formatDate(one.expires_at) })}
        </small>
      </div>
      <button class="button small" onclick={() => withdraw(one)}>
        {t('office.invite.withdraw')}
      </button>
    {/snippet}
  </Rows>
</section>

{#if link}
  <Dialog title={t('office.invite.made')} onclose={() => (link = undefined)}>
    <FreshLink {link} label={t('office.invite.link')} />
  </Dialog>
{/if}

<style>
  .numbers {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: var(--space-4);
  }
</style>
