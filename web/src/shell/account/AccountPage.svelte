<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Loader from '../ui/Loader.svelte';
  import { loadMe, me } from '../visitor/signed-in.svelte';
  import Account from './Account.svelte';
  import SignInForm from './SignInForm.svelte';
</script>

<Page title={me.account ?? t('account.title')} width="32rem">
  <Loader promise={loadMe()}>
    {#if me.account}<Account account={me.account} />{:else}<SignInForm />{/if}
  </Loader>
</Page>
