<!-- @component Where a link for a forgotten password leads. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { SignedIn } from '../api/types';
  import { navigate } from '../browser/router.svelte';
  import { t } from '../i18n/i18n.svelte';
  import Form from '../ui/forms/Form.svelte';
  import { toast } from '../ui/overlays/toast.svelte';
  import { setMe } from '../visitor/signed-in.svelte';
  import PasswordField from './PasswordField.svelte';

  const { token }: { token: string } = $props();
  let password = $state('');

  async function set() {
    setMe(await api<SignedIn>('PUT', '/password-reset', { body: { token, password } }));
    toast(t('account.passwordChanged'));
    navigate('/account', { replace: true });
  }
</script>

<Form class="panel" action={t('account.reset.set')} primary submit={set}>
  <p>{t('account.reset.about')}</p>
  <PasswordField label={t('account.newPassword')} fresh bind:value={password} />
  {#snippet after()}<a class="button quiet" href="/account">{t('shell.cancel')}</a>{/snippet}
</Form>
