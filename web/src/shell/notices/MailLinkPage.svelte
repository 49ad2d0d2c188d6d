<!-- @component Where a mail's links lead. It waits for a press, since mail filters open links too. -->
<script lang="ts">
  import { api, ApiError, wordError } from '../api/client';
  import type { ConfirmedAddress } from '../api/types';
  import { showAddress } from '../browser/router.svelte';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';

  const { path }: { path: string[] } = $props();

  const purpose = $derived(path[0] === 'confirm' ? 'confirm' : 'unsubscribe');
  let done = $state<{ address?: string }>();
  let failure = $state.raw<unknown>();

  async function act() {
    const token = location.hash.slice(1);
    try {
      if (!/^[\w-]{1,100}$/.test(token)) throw new ApiError(409, 'stale_link');
      const call = purpose === 'confirm' ? { body: { token } } : { query: { token } };
      done = (await api<ConfirmedAddress | null>('POST', `/mail/${purpose}`, call)) ?? {};
      failure = undefined;
      // The link is spent, so a reload must not offer it again.
      if (purpose === 'confirm') showAddress('/notices');
    } catch (error) {
      failure = error;
    }
  }
</script>

<Page title={t(`notices.${purpose}.title`)} width="32rem">
  <div class="panel stack">
    <p role="status">{t(`notices.${purpose}.${done ? 'done' : 'text'}`, done)}</p>
    {#if failure && !done}<p class="form-error" role="alert">{wordError(failure)}</p>{/if}
    <div class="button-row">
      {#if !done}
        <button class="button primary" onclick={act}>{t(`notices.${purpose}.act`)}</button>
      {/if}
      {#if done || failure || purpose === 'unsubscribe'}
        <a class="button" href="/notices">{t('notices.choose')}</a>
      {/if}
    </div>
  </div>
</Page>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
