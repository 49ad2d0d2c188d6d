<script lang="ts">
  import { api, wordError } from '../api/client';
  import type { SignedIn } from '../api/types';
  import { MAX_NAME, settings } from '../browser/settings';
  import { t } from '../i18n/i18n.svelte';
  import Segments from '../ui/Segments.svelte';
  import { setMe } from '../visitor/signed-in.svelte';
  import PasswordField from './PasswordField.svelte';

  let mode = $state<'signIn' | 'signUp'>('signIn');
  let name = $state(settings.value.name);
  let password = $state('');
  let problem = $state('');
  let sending = $state(false);
  const fresh = $derived(mode === 'signUp');

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    sending = true;
    try {
      const body = { name: name.trim(), password };
      setMe(await api<SignedIn>('POST', fresh ? '/accounts' : '/sessions', { body }));
    } catch (error) {
      problem = wordError(error);
    }
    sending = false;
  }
</script>

<form class="panel stack" onsubmit={submit} oninput={() => (problem = '')}>
  <Segments
    label={t('account.title')}
    hideLabel
    choices={['signIn', 'signUp'] as const}
    word={(one) => t(`account.${one}`)}
    bind:value={mode}
  />
  <label class="field">
    <span>{t('setup.name')}</span>
    <input
      class="input"
      bind:value={name}
      required
      minlength="2"
      maxlength={MAX_NAME}
      autocomplete="username"
      autocapitalize="off"
    />
  </label>
  <PasswordField label={t('account.password')} {fresh} bind:value={password} />
  {#if fresh}<p class="muted">{t('account.about')}</p>{/if}
  {#if problem}<p class="form-error" role="alert">{problem}</p>{/if}
  <button class="button primary" disabled={sending}>{t(`account.${mode}`)}</button>
</form>
