<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/client';
  import type { SignedIn } from '../api/types';
  import { showAddress } from '../browser/router.svelte';
  import { settings } from '../browser/settings';
  import { t } from '../i18n/i18n.svelte';
  import Form from '../ui/forms/Form.svelte';
  import Segments from '../ui/forms/Segments.svelte';
  import { me, setMe } from '../visitor/signed-in.svelte';
  import ForgottenPassword from './ForgottenPassword.svelte';
  import { clubInvitation } from './links';
  import NameField from './NameField.svelte';
  import PasswordField from './PasswordField.svelte';

  const { deadInvitation = false }: { deadInvitation?: boolean } = $props();

  const offered = clubInvitation();
  const invitation = untrack(() => deadInvitation) ? null : offered;
  let mode = $state<'signIn' | 'signUp'>(invitation ? 'signUp' : 'signIn');
  let name = $state(settings.value.name);
  let password = $state('');
  let forgotten = $state(false);
  const fresh = $derived(mode === 'signUp');

  async function enter() {
    const body = { name: name.trim(), password, ...(fresh && { invitation }) };
    const signedIn = await api<SignedIn>('POST', fresh ? '/accounts' : '/sessions', { body });
    if (offered) showAddress(fresh ? '/account#welcome' : '/account');
    setMe(signedIn);
  }
</script>

<Form class="panel" action={t(`account.${mode}`)} primary submit={enter}>
  {#if invitation}<p>{t('account.invited')}</p>
  {:else if offered}<p class="form-error">{t('account.deadInvitation')}</p>{/if}
  {#if invitation || !me.members_only}
    <Segments
      label={t('account.title')}
      hideLabel
      choices={['signIn', 'signUp'] as const}
      word={(one) => t(`account.${one}`)}
      bind:value={mode}
    />
  {:else}
    <p>{t('account.membersOnly')}</p>
  {/if}
  <NameField label={t('setup.name')} {fresh} bind:value={name} />
  <PasswordField label={t('account.password')} {fresh} bind:value={password} />
  {#if fresh}<p class="muted">{t('account.about')}</p>{/if}
  {#snippet after()}
    {#if !fresh}
      <button class="button quiet" type="button" onclick={() => (forgotten = true)}>
        {t('account.forgotten.title')}
      </button>
    {/if}
  {/snippet}
</Form>

{#if forgotten}<ForgottenPassword {name} onclose={() => (forgotten = false)} />{/if}
