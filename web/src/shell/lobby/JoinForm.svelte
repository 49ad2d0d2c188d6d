<script lang="ts">
  import { api, tablePath, wordError } from '../api/client';
  import { showAddress } from '../browser/router.svelte';
  import { MAX_NAME, settings } from '../browser/settings';
  import { t } from '../i18n/i18n.svelte';
  import { loadMe, me } from '../visitor/signed-in.svelte';

  interface Props {
    table: string;
    invitation?: string;
    onseated: () => void;
  }
  const { table, invitation, onseated }: Props = $props();

  let name = $state(settings.value.name);
  let problem = $state('');
  let sending = $state(false);
  void loadMe();

  async function join(event: SubmitEvent) {
    event.preventDefault();
    sending = true;
    try {
      const body = { invitation, name: me.account ? undefined : name.trim() };
      await api('POST', `${tablePath(table)}/seats`, { body });
      if (body.name) settings.update({ name: body.name });
      showAddress(location.pathname);
      onseated();
    } catch (error) {
      problem = wordError(error);
    }
    sending = false;
  }
</script>

<form class="stack" onsubmit={join}>
  {#if !me.account}
    <label class="field">
      <span>{t('setup.yourName')}</span>
      <input
        class="input"
        bind:value={name}
        required
        pattern=".*\S.*"
        maxlength={MAX_NAME}
        autocomplete="nickname"
      />
    </label>
  {/if}
  {#if problem}<p class="form-error" role="alert">{problem}</p>{/if}
  <button class="button primary" disabled={sending}>{t('online.sitDown')}</button>
</form>
