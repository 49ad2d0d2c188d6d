<!-- @component `/editor` offers the games, and `/editor/GAME` is that game's editor. -->
<script lang="ts">
  import { listGames } from '../catalogue/catalogue';
  import Cover from '../catalogue/Cover.svelte';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Loader from '../ui/Loader.svelte';
  import { Desk, hasEditor } from './desk.svelte';
  import Editor from './Editor.svelte';

  const { path }: { path: string[] } = $props();
</script>

{#if path[0]}
  <Loader promise={Desk.open(path[0])} whole>
    {#snippet children(desk)}<Editor {desk} />{/snippet}
  </Loader>
{:else}
  <Page title={t('study.rooms.editor.title')} width="50rem">
    <p class="muted">{t('study.editor.about')}</p>
    <Loader promise={listGames()}>
      {#snippet children(games)}
        <div class="games">
          {#each games.filter(({ name }) => hasEditor(name)) as { name, title } (name)}
            <a class="panel" href="/editor/{name}">
              <Cover game={name} rounded />
              <h2>{title}</h2>
            </a>
          {/each}
        </div>
      {/snippet}
    </Loader>
  </Page>
{/if}

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: var(--space-3);
    margin-top: var(--space-4);
  }
  a {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-2);
    color: var(--text);
    text-align: center;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--accent);
  }
  h2 {
    font-size: var(--text-xl);
  }
</style>
