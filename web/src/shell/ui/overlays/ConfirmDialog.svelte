<script lang="ts">
  import { t } from '../../i18n/i18n.svelte';
  import { asking } from './confirm.svelte';
  import Dialog from './Dialog.svelte';

  let silenced = $state(false);

  function answer(yes: boolean) {
    if (yes && silenced) asking.now?.silence?.();
    silenced = false;
    asking.now?.answer(yes);
  }
</script>

{#if asking.now}
  <Dialog title={asking.now.title} onclose={() => answer(false)}>
    <p>{asking.now.text}</p>
    {#if asking.now.silence}
      <label class="check">
        <input type="checkbox" bind:checked={silenced} />{t('shell.dontAskAgain')}
      </label>
    {/if}
    {#snippet footer()}
      <button class="button" onclick={() => answer(false)}>{t('shell.cancel')}</button>
      <!-- svelte-ignore a11y_autofocus -->
      <button
        class={['button', asking.now?.danger ? 'danger' : 'primary']}
        data-testid="confirm"
        autofocus={!asking.now?.danger}
        onclick={() => answer(true)}
      >
        {asking.now?.accept}
      </button>
    {/snippet}
  </Dialog>
{/if}
