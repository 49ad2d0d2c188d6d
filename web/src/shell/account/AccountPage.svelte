<!-- @component `/account`, and what an outsider gets in place of any page that is for members. -->
<script lang="ts">
  import { fragmentValue } from '../browser/router.svelte';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Loader from '../ui/Loader.svelte';
  import { loadMe, me } from '../visitor/signed-in.svelte';
  import Account from './Account.svelte';
  import { clubInvitation, isDead } from './links';
  import NewPassword from './NewPassword.svelte';
  import OpenToAll from './OpenToAll.svelte';
  import SignInForm from './SignInForm.svelte';

  const reset = fragmentValue('reset');
  const checking = isDead(reset ?? clubInvitation());
  const title = $derived(reset ? t('account.reset.title') : (me.account ?? t('account.title')));
</script>

<Page {title} width="32rem">
  <Loader promise={Promise.all([checking, loadMe()])}>
    {#snippet children([dead])}
      {#if reset && dead}
        <div class="panel stack">
          <p role="alert">{t('error.bad_reset')}</p>
          <a class="button" href="/account">{me.account ?? t('account.signIn')}</a>
        </div>
      {:else if reset}
        <NewPassword token={reset} />
      {:else if me.account}
        <Account account={me.account} />
      {:else}
        <div class="stack">
          <SignInForm deadInvitation={dead} />
          {#if me.members_only}<OpenToAll />{/if}
        </div>
      {/if}
    {/snippet}
  </Loader>
</Page>
