<!-- @component Saves a study under a title, and passes it on as a link or a file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Download from '~icons/lucide/download';
  import { t } from '../i18n/i18n.svelte';
  import SharedLink from '../network/SharedLink.svelte';
  import Sharing from '../network/Sharing.svelte';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import Form from '../ui/forms/Form.svelte';
  import { me } from '../visitor/signed-in.svelte';
  import type { Notebook } from './notebook.svelte';
  import { discardChanges } from './sources';
  import TitleField from './TitleField.svelte';

  const { notebook, onclose }: { notebook: Notebook; onclose: () => void } = $props();

  const { saved, changed } = $derived(notebook);
  let title = $state(untrack(() => notebook.title));
  let copy = $state(false);
  const isSaved = $derived(saved?.mine && !changed && !copy && title === notebook.title);
  const action = $derived(
    isSaved ? 'isSaved' : copy || (saved && !saved.mine) ? 'saveCopy' : 'save',
  );

  async function save() {
    await notebook.save(title, { copy });
    [title, copy] = [notebook.title, false];
  }

  async function discard(id: string) {
    const [title, text] = [t('study.analysis.discard'), t('study.analysis.discardAbout')];
    if (await confirm({ title, text, accept: title, danger: true })) discardChanges(id);
  }
</script>

<Dialog title={t('study.analysis.saveAndShare')} width="32rem" {onclose}>
  <div class="stack">
    <Form action={t(`study.analysis.${action}`)} submit={save} primary incomplete={isSaved}>
      <TitleField bind:title />
      {#if saved?.mine}
        <label class="check">
          <input type="checkbox" bind:checked={copy} />{t('study.analysis.asCopy')}
        </label>
      {/if}
    </Form>
    {#if saved}
      <Sharing>
        <SharedLink
          label={t('study.analysis.link')}
          path={notebook.link}
          warning={t(changed ? 'study.analysis.linkIsOlder' : 'study.analysis.linkAbout')}
        />
      </Sharing>
    {:else}
      <p class="muted">{t('study.analysis.saveFirst')}</p>
    {/if}
    {#if saved?.mine && !me.account}<small class="muted">{t('study.analysis.asGuest')}</small>{/if}
    <div class="button-row">
      <button class="button" onclick={() => notebook.download(title.trim() || notebook.title)}>
        <Download aria-hidden="true" />{t('study.analysis.download')}
      </button>
      {#if saved && changed}
        <button class="button danger" onclick={() => discard(saved.id)}>
          {t('study.analysis.discard')}
        </button>
      {/if}
    </div>
  </div>
</Dialog>
