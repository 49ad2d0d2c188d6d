<script lang="ts">
  import Page from '../home/Page.svelte';
  import { t } from '../i18n/i18n.svelte';
  import Loader from '../ui/Loader.svelte';
  import Account from './Account.svelte';
  import { loadMe, me } from './signed-in.svelte';
  import SignInForm from './SignInForm.svelte';
</script>

<Page title={me.account ?? t('account.title')} width="32rem">
  <Loader promise={loadMe()}>
    {#if me.account}<Account account={me.account} />{:else}<SignInForm />{/if}
  </Loader>
</Page>
