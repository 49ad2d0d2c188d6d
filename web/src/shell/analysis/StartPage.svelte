<!-- @component The ways to begin an analysis, and those that were begun. -->
<script lang="ts">
  import Dices from '~icons/lucide/dices';
  import Upload from '~icons/lucide/upload';
  import { wordError } from '../api/client';
  import { listGames, loadKit, type Kit } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Loader from '../ui/Loader.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import DealDialog from './DealDialog.svelte';
  import Shelf from './Shelf.svelte';
  import { openFile } from './sources';

  let dealing = $state.raw<Kit>();
  let picker: HTMLInputElement | undefined = $state();
  let problem = $state('');

  async function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    problem = '';
    if (file) await openFile(file).catch((error) => (problem = wordError(error)));
    input.value = '';
  }
</script>

<Page title={t('study.rooms.analysis.title')} width="52rem">
  <Loader promise={listGames()}>
    {#snippet children(games)}
      <div class="stack">
        <p class="muted">{t('study.analysis.about')}</p>
        <div class="button-row">
          {#each games as { name, title } (name)}
            <button
              class="button primary"
              onclick={async () => (dealing = await attempt(() => loadKit(name)))}
            >
              <Dices aria-hidden="true" />{t('study.analysis.dealOf', { game: title })}
            </button>
          {/each}
        </div>
        <div class="button-row">
          <a class="button" href="/editor">{t('study.rooms.editor.title')}</a>
          <a class="button" href="/games">{t('shell.nav.games')}</a>
          <button class="button" onclick={() => picker?.click()}>
            <Upload aria-hidden="true" />{t('study.analysis.openFile')}
          </button>
          <input bind:this={picker} type="file" hidden onchange={open} />
        </div>
        {#if problem}<p class="form-error" role="alert">{problem}</p>{/if}
        <Shelf {games} />
      </div>
    {/snippet}
  </Loader>
</Page>

{#if dealing}<DealDialog kit={dealing} onclose={() => (dealing = undefined)} />{/if}

<style>
  @media (max-width: 480px) {
    .button {
      flex-grow: 1;
    }
  }
</style>
