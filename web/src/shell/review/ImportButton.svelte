<script lang="ts">
  import Upload from '~icons/lucide/upload';
  import { api, wordError } from '../api/client';
  import type { TableCreated } from '../api/types';
  import { navigate } from '../browser/router.svelte';
  import { t } from '../i18n/i18n.svelte';

  let picker: HTMLInputElement;
  let problem = $state('');
  let sending = $state(false);

  async function send() {
    const file = picker.files?.[0];
    if (!file) return;
    sending = true;
    problem = '';
    try {
      navigate(
        `/replay/${(await api<TableCreated>('POST', '/records', { body: file, patient: true })).id}`,
      );
    } catch (error) {
      problem = wordError(error);
      picker.value = '';
    }
    sending = false;
  }
</script>

<button class="button" disabled={sending} onclick={() => picker.click()}>
  <Upload aria-hidden="true" />{t('review.import')}
</button>
<input bind:this={picker} type="file" hidden onchange={send} />
{#if problem}<p class="form-error" role="alert">{problem}</p>{/if}
