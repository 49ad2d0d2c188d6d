<!-- @component Asks for an account's name to be typed before it is deleted for good. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import Form from '../ui/forms/Form.svelte';

  interface Props {
    name: string;
    remove: () => Promise<unknown>;
    onclose: () => void;
  }
  const { name, remove, onclose }: Props = $props();

  let typed = $state('');
  const differs = $derived(!!typed.trim().localeCompare(name, undefined, { sensitivity: 'base' }));
</script>

<Dialog title={t('account.delete.title', { name })} {onclose}>
  <Form action={t('account.delete.forGood')} danger incomplete={differs} submit={remove}>
    <p>{t('account.delete.about')}</p>
    <label class="field">
      <span>{t('account.delete.type', { name })}</span>
      <input class="input" bind:value={typed} autocomplete="off" autocapitalize="off" />
    </label>
  </Form>
</Dialog>
