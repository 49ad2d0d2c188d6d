<!-- @component One's name, one's data, and leaving. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, ApiError } from '../api/client';
  import { download } from '../api/download';
  import type { Me } from '../api/types';
  import { settings } from '../browser/settings';
  import { t } from '../i18n/i18n.svelte';
  import Form from '../ui/forms/Form.svelte';
  import { attempt, toast } from '../ui/overlays/toast.svelte';
  import { me, setMe } from '../visitor/signed-in.svelte';
  import DeleteDialog from './DeleteDialog.svelte';
  import NameField from './NameField.svelte';

  const { account }: { account: string } = $props();
  let name = $state(untrack(() => account));
  let leaving = $state(false);

  async function rename() {
    const renamed = await api<Me>('PUT', '/me/name', { body: { name: name.trim() } });
    if (settings.value.name === account) settings.update({ name: renamed.account ?? '' });
    setMe({ ...me, ...renamed });
    toast(t('account.rename.done', { name: renamed.account }));
  }

  async function leave() {
    await api('DELETE', '/me').catch(unlessAlreadyGone);
    settings.update({ name: '' });
    setMe({ account: null });
    toast(t('account.delete.done'));
  }

  /** After a lost answer, the session that would say it again has gone with the account. */
  let answerLost = false;
  function unlessAlreadyGone(error: unknown) {
    const status = error instanceof ApiError ? error.status : 0;
    if (status === 401 && answerLost) return;
    answerLost ||= status === 0 || status >= 500;
    throw error;
  }
</script>

<Form
  class="panel"
  action={t('account.rename.title')}
  incomplete={name.trim() === account}
  submit={rename}
>
  <h2>{t('account.rename.title')}</h2>
  <NameField label={t('account.rename.name')} fresh bind:value={name} />
  <p class="muted">{t('account.rename.about')}</p>
</Form>
<section class="panel stack">
  <h2>{t('account.data.title')}</h2>
  <p class="muted">{t('account.data.about')}</p>
  <div class="button-row">
    <button class="button" onclick={() => attempt(() => download('GET', '/me/data'))}>
      {t('account.data.download')}
    </button>
    <button class="button danger" onclick={() => (leaving = true)}>
      {t('account.delete.label')}
    </button>
  </div>
</section>

{#if leaving}<DeleteDialog name={account} remove={leave} onclose={() => (leaving = false)} />{/if}
