<!-- @component The user's saved studies, and the work that only this browser has. -->
<script lang="ts">
  import Pencil from '~icons/lucide/pencil';
  import Trash from '~icons/lucide/trash-2';
  import { api, ApiError } from '../api/client';
  import type { GameSummary, StudySummary } from '../api/types';
  import { titleOf } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import { formatAgo } from '../i18n/time';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import Form from '../ui/forms/Form.svelte';
  import Loader from '../ui/Loader.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import ToolButton from '../ui/ToolButton.svelte';
  import { onAccountChange } from '../visitor/signed-in.svelte';
  import { addressOf, forgetDraft, unsavedDrafts } from './drafts';
  import { studyPath } from './notebook.svelte';
  import TitleField from './TitleField.svelte';

  const { games }: { games: GameSummary[] } = $props();

  const list = () => api<StudySummary[]>('GET', '/studies');
  let studies = $state.raw(list());
  let renaming = $state<{ id: string; title: string } | null>(null);
  const drafts = $derived(unsavedDrafts());
  onAccountChange(() => (studies = list()));

  async function rename({ id, title }: { id: string; title: string }) {
    await api('PUT', `${studyPath(id)}/title`, { body: { title } });
    [renaming, studies] = [null, list()];
  }

  const agrees = (title: string, text: string) =>
    confirm({ title, text, accept: t('study.analysis.remove'), danger: true });

  async function remove({ id, title }: StudySummary) {
    if (!(await agrees(title, t('study.analysis.deleteStudy')))) return;
    // It is gone already if an earlier answer was lost.
    await api('DELETE', studyPath(id)).catch((error) => {
      if (!(error instanceof ApiError && error.code === 'no_study')) throw error;
    });
    forgetDraft(id);
    studies = list();
  }

  async function discard(id: string, title: string) {
    if (await agrees(title, t('study.analysis.discardAbout'))) forgetDraft(id);
  }
</script>

{#snippet entry(href: string, title: string, game: string, at: number)}
  <div class="entry">
    <a {href}>{title}</a>
    <small class="muted">{titleOf(games, game)} · {formatAgo(at)}</small>
  </div>
{/snippet}

<section data-testid="studies">
  <h2>{t('study.analysis.mine')}</h2>
  <Loader promise={studies}>
    {#snippet children(found)}
      <ul>
        {#each found as study (study.id)}
          {const { id, title, game, updated_at } = $derived(study)}
          <li class="panel">
            {@render entry(`/analysis/saved/${id}`, title, game, updated_at)}
            <ToolButton
              icon={Pencil}
              label={t('study.analysis.rename')}
              compact
              onclick={() => (renaming = { id, title })}
            />
            <ToolButton
              icon={Trash}
              label={t('study.analysis.remove')}
              compact
              onclick={() => attempt(() => remove(study))}
            />
          </li>
        {/each}
      </ul>
      {#if !found.length}<p class="muted">{t('study.analysis.none')}</p>{/if}
    {/snippet}
  </Loader>
</section>

{#if drafts.length}
  <section data-testid="drafts">
    <h2>{t('study.analysis.drafts')}</h2>
    <ul>
      {#each drafts as [id, draft] (id)}
        {const { title, position } = $derived(draft.study)}
        <li class="panel">
          {@render entry(addressOf(id, draft), title, String(position.game), draft.at)}
          <ToolButton
            icon={Trash}
            label={t('study.analysis.discard')}
            compact
            onclick={() => discard(id, title)}
          />
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if renaming}
  <Dialog title={t('study.analysis.rename')} onclose={() => (renaming = null)}>
    <Form
      action={t('study.analysis.save')}
      submit={async () => renaming && rename(renaming)}
      primary
    >
      <TitleField bind:title={renaming.title} />
    </Form>
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    margin: var(--space-2) 0 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
  }
  .entry {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  a {
    font-weight: 600;
  }
</style>
