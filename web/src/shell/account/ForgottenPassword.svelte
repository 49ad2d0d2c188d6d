<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/client';
  import type { ResetOptions } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import Form from '../ui/forms/Form.svelte';
  import Loader from '../ui/Loader.svelte';

  const { name, onclose }: { name: string; onclose: () => void } = $props();

  const options = api<ResetOptions>('GET', '/password-reset');
  let account = $state(untrack(() => name));
  let asked = $state(false);

  async function ask() {
    await api('POST', '/password-reset', { body: { account: account.trim() } });
    asked = true;
  }
</script>

<Dialog title={t('account.forgotten.title')} {onclose}>
  <Loader promise={options}>
    {#snippet children({ by_mail: byMail })}
      <div class="stack">
        {#if asked}
          <p role="status">{t('account.forgotten.sent')}</p>
        {:else if byMail}
          <Form action={t('account.forgotten.send')} primary submit={ask}>
            <label class="field">
              <span>{t('account.forgotten.who')}</span>
              <input
                class="input"
                bind:value={account}
                required
                maxlength="254"
                autocomplete="username"
                autocapitalize="off"
              />
            </label>
          </Form>
        {/if}
        <p class={{ muted: byMail }}>{t('account.forgotten.askAdmin', { byMail })}</p>
      </div>
    {/snippet}
  </Loader>
</Dialog>
