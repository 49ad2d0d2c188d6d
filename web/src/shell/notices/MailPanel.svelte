<script lang="ts">
  import PasswordField from '../account/PasswordField.svelte';
  import { api } from '../api/client';
  import type { NoticeSettings } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import Form from '../ui/forms/Form.svelte';
  import { me } from '../visitor/signed-in.svelte';
  import { choose } from './device.svelte';
  import type { Settings } from './settings.svelte';

  const { settings }: { settings: Settings } = $props();

  const { address, unconfirmed_address: waiting } = $derived(settings.value);
  let form = $state({ address: '', password: '' });
  let editing = $state(false);

  async function propose() {
    await choose({});
    const proposed = await api<NoticeSettings>('PUT', '/me/address', { body: form });
    await settings.change(async () => proposed);
    form.password = '';
    editing = false;
  }

  function edit() {
    form.address = waiting ?? '';
    editing = true;
  }

  async function remove() {
    const [title, text] = [t('notices.mail.removeTitle'), t('notices.mail.removeText')];
    if (address && !(await confirm({ title, text, accept: t('notices.remove'), danger: true }))) {
      return;
    }
    await settings.change(() => api<NoticeSettings>('DELETE', '/me/address'));
  }
</script>

<section class="panel stack">
  <h2>{t('notices.mail.title')}</h2>
  {#if !me.account}
    <p>{t('notices.mail.needsAccount')} <a href="/account">{t('shell.nav.signIn')}</a></p>
  {:else}
    <div class="state" role="status">
      {#if address}<p>{t('notices.mail.confirmed', { address })}</p>{/if}
      {#if waiting}<p>{t('notices.mail.waiting', { address: waiting })}</p>{/if}
      {#if !address && !waiting}<p>{t('notices.mail.none')}</p>{/if}
    </div>
    {#if editing || !(address || waiting)}
      <Form action={t('notices.mail.send')} submit={propose}>
        <label class="field">
          <span>{t('notices.mail.address')}</span>
          <input
            class="input"
            type="email"
            bind:value={form.address}
            required
            maxlength="254"
            autocomplete="email"
          />
        </label>
        <PasswordField label={t('notices.mail.password')} bind:value={form.password} />
        {#snippet after()}
          {#if editing}
            <button class="button quiet" type="button" onclick={() => (editing = false)}>
              {t('shell.cancel')}
            </button>
          {/if}
        {/snippet}
      </Form>
    {:else}
      <div class="button-row">
        <button class="button" onclick={edit}>
          {t(waiting ? 'notices.mail.again' : 'notices.mail.change')}
        </button>
        <button class="button" onclick={remove}>{t('notices.remove')}</button>
      </div>
    {/if}
  {/if}
</section>

<style>
  .state {
    display: grid;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
