<!-- @component The results that this browser keeps. -->
<script lang="ts">
  import Download from '~icons/lucide/download';
  import Trash from '~icons/lucide/trash-2';
  import { saveFile } from '../api/download';
  import type { Kit } from '../catalogue/catalogue';
  import { wordValue } from '../catalogue/options';
  import type { Finisher } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import { formatDate } from '../i18n/time';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import ClubDialog from './ClubDialog.svelte';
  import { forget, inOrder, savedOf, type Saved } from './saved';

  const { kit }: { kit: Kit } = $props();
  const results = $derived(savedOf(kit.name));
  let entering = $state.raw<Saved>();

  function wordFinisher({ place, name, score, picks }: Finisher): string {
    const picked = Object.entries(picks).map(([option, one]) => wordValue(kit.name, option, one));
    return t('study.score.line', { place, name, score, picks: picked.join(' + ') || 'none' });
  }

  function download(result: Saved) {
    const lines = [`${kit.title} · ${formatDate(result.at)}`, ...inOrder(result).map(wordFinisher)];
    const file = new Blob([`${lines.join('\n')}\n`], { type: 'text/plain;charset=utf-8' });
    saveFile(file, `${kit.name}-${result.id}.txt`);
  }

  async function remove({ id }: Saved) {
    const [title, text] = [t('study.score.remove'), t('study.score.removeAbout')];
    if (await confirm({ title, text, accept: title, danger: true })) forget(id);
  }
</script>

{#if results.length > 0}
  <details data-testid="saved-results">
    <summary>{t('study.score.saved', { count: results.length })}</summary>
    <div class="stack">
      {#each results as result (result.id)}
        <section class="panel">
          <h2>{formatDate(result.at)}</h2>
          {#each inOrder(result) as player, index (index)}<p>{wordFinisher(player)}</p>{/each}
          <div class="button-row">
            {#if result.sent}<a href="/results">{t('study.score.wasSent')}</a>
            {:else}
              <button class="button small" onclick={() => (entering = result)}>
                {t('study.score.count')}
              </button>
            {/if}
            <ToolButton
              icon={Download}
              label={t('study.score.download')}
              compact
              onclick={() => download(result)}
            />
            <ToolButton
              icon={Trash}
              label={t('study.score.remove')}
              compact
              onclick={() => remove(result)}
            />
          </div>
        </section>
      {/each}
    </div>
  </details>
{/if}
{#if entering}<ClubDialog {kit} result={entering} onclose={() => (entering = undefined)} />{/if}

<style>
  summary {
    padding-block: var(--space-2);
    cursor: pointer;
  }
  h2 {
    font-size: var(--text-md);
  }
  p {
    overflow-wrap: anywhere;
  }
  .button-row {
    align-items: center;
    margin-top: var(--space-2);
  }
</style>
