<!-- @component All that an admin can do about one member or guest. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import DeleteDialog from '../account/DeleteDialog.svelte';
  import { api } from '../api/client';
  import type { Link, Me, PersonInfo } from '../api/types';
  import { MAX_NAME } from '../browser/settings';
  import { t } from '../i18n/i18n.svelte';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import Form from '../ui/forms/Form.svelte';
  import Segments from '../ui/forms/Segments.svelte';
  import { attempt, toast } from '../ui/overlays/toast.svelte';
  import { me, refreshMe, ROLES } from '../visitor/signed-in.svelte';
  import FreshLink from './FreshLink.svelte';
  import { ban, nameOf, personPath } from './people';

  interface Props {
    person: PersonInfo;
    onchange: () => Promise<void>;
    onclose: () => void;
  }
  const { person, onchange, onclose }: Props = $props();

  const was = untrack(() => person);
  const path = personPath(was);
  const isMe = !!was.role && was.name === me.account;
  let role = $state(was.role ?? 'member');
  let name = $state(was.name ?? '');
  let link = $state.raw<Link>();
  let deleting = $state(false);

  async function done(text: string) {
    onclose();
    toast(text);
    await (isMe ? refreshMe() : undefined);
    if (me.role === 'admin') await onchange();
  }

  async function save() {
    if (name.trim() !== was.name) await api<Me>('PUT', `${path}/name`, { body: { name } });
    if (role !== was.role) await api('PUT', `${path}/role`, { body: { role } });
    await done(t('office.person.saved'));
  }

  async function toggleBan() {
    if (was.banned) await api('DELETE', `${path}/ban`);
    else if (!(await ban(was))) return;
    await done(t(was.banned ? 'office.ban.lifted' : 'office.ban.done', { name: nameOf(was) }));
  }

  async function remove() {
    await api('DELETE', path);
    await done(t('account.delete.done'));
  }
</script>

<Dialog title={nameOf(was)} {onclose}>
  <div class="stack">
    {#if was.role}
      <Form
        action={t('office.person.save')}
        primary
        incomplete={name.trim() === was.name && role === was.role}
        submit={save}
      >
        <label class="field">
          <span>{t('office.person.name')}</span>
          <input class="input" bind:value={name} required maxlength={MAX_NAME} autocomplete="off" />
        </label>
        <Segments
          label={t('office.role.label')}
          choices={ROLES}
          word={(one) => t(`office.role.${one}`)}
          bind:value={role}
        />
        <p class="muted">{t('office.role.about', { role })}</p>
      </Form>
      {#if link}
        <FreshLink {link} label={t('office.person.resetLink')} />
      {:else if !was.banned}
        <Form
          action={t('office.person.makeReset')}
          submit={async () => (link = await api<Link>('POST', `${path}/reset`))}
        />
      {/if}
    {:else}
      <p>{t('office.person.guest')}</p>
    {/if}
    {#if !isMe}
      <div class="button-row">
        <button class={['button', { danger: !was.banned }]} onclick={() => attempt(toggleBan)}>
          {t(was.banned ? 'office.ban.lift' : 'office.ban.label')}
        </button>
        {#if was.role}
          <button class="button danger" onclick={() => (deleting = true)}>
            {t('account.delete.label')}
          </button>
        {/if}
      </div>
    {/if}
  </div>
</Dialog>

{#if deleting}<DeleteDialog name={nameOf(was)} {remove} onclose={() => (deleting = false)} />{/if}
