<!-- @component A game's rules: contents, search, and each section with its figure. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Link from '~icons/lucide/link';
  import type { Kit } from '../catalogue/catalogue';
  import type { GuideSection, Shapes } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import { plainText } from '../i18n/markup';
  import RichText from '../ui/RichText.svelte';
  import { openRule, reading } from '../ui/rule.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { search } from './search';

  const { kit }: { kit: Kit } = $props();

  let sections = $state.raw<GuideSection<Shapes>[]>([]);
  let query = $state('');
  let root: HTMLElement;
  void attempt(async () => (sections = (await untrack(() => kit).module.guide?.()) ?? []));

  const entries = $derived(
    sections.map((section) => {
      const body = t(`${kit.name}.guide.${section.id}.body`);
      const text = [plainText(body), ...(section.keywords?.(kit.components) ?? [])].join(' ');
      return { ...section, title: t(`${kit.name}.guide.${section.id}.title`), body, text };
    }),
  );
  const found = $derived(search(entries, query));
  const chapters = $derived([...new Set(sections.map(({ chapter }) => chapter))]);

  $effect(() => {
    const id = reading.now?.section;
    if (!id || !sections.length) return;
    if (!sections.some((section) => section.id === id))
      console.error(`The guide has no section ${id}`);
    query = '';
    void tick().then(() => {
      const section = root?.querySelector<HTMLElement>(`[data-section="${CSS.escape(id)}"]`);
      section?.focus({ preventScroll: true });
      section?.scrollIntoView();
    });
  });
</script>

<div class="guide" bind:this={root}>
  <div class="layout">
    <div class="search">
      <input
        class="input"
        type="search"
        bind:value={query}
        aria-label={t('learn.search')}
        placeholder={t('learn.search')}
      />
      <p class="muted" role="status">
        {query.trim() ? t('learn.found', { count: found.length }) : ''}
      </p>
    </div>
    <nav aria-label={t('learn.contents')} class={{ searching: query.trim() }}>
      {#each chapters as chapter (chapter)}
        <div>
          <strong>{t(`${kit.name}.chapter.${chapter}`)}</strong>
          {#each entries.filter((entry) => entry.chapter === chapter) as { id, title } (id)}
            <button class="link" onclick={() => openRule(id)}>{title}</button>
          {/each}
        </div>
      {/each}
    </nav>
    <div class="sections">
      {#each found as { id, chapter, title, body, figure: Figure } (id)}
        <section data-section={id} tabindex="-1" class={{ asked: id === reading.now?.section }}>
          <small class="muted">{t(`${kit.name}.chapter.${chapter}`)}</small>
          <header>
            <h2>{title}</h2>
            <a
              class="button icon quiet small"
              href="/guide/{kit.name}#{id}"
              aria-label={t('learn.linkTo', { title })}
            >
              <Link />
            </a>
          </header>
          <RichText text={body} />
          {#if Figure}
            <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
            <figure tabindex="0" aria-label={title}><Figure components={kit.components} /></figure>
          {/if}
        </section>
      {/each}
    </div>
  </div>
</div>

<style>
  .guide {
    container-type: inline-size;
  }
  .layout,
  .sections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    align-content: start;
    gap: var(--space-4);
  }
  .search input {
    width: 100%;
  }
  nav {
    columns: 9.5rem;
    font-size: var(--text-sm);
  }
  nav.searching {
    display: none;
  }
  nav div {
    display: grid;
    margin-bottom: var(--space-3);
    break-inside: avoid;
  }
  nav button {
    min-height: 1.5rem;
    text-align: left;
    text-decoration: none;
  }
  nav button:hover {
    text-decoration: underline;
  }
  section {
    padding: var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    line-height: 1.5;
    outline: 0;
    scroll-margin: var(--space-2);
  }
  section.asked {
    border-color: var(--accent);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: var(--space-2);
  }
  figure {
    margin-top: var(--space-4);
    overflow-x: auto;
  }
  @container (min-width: 50rem) {
    .layout {
      grid-template-columns: 15rem minmax(0, 1fr);
      grid-template-rows: auto 1fr;
      column-gap: var(--space-5);
    }
    .search {
      grid-column: 2;
    }
    nav,
    nav.searching {
      position: sticky;
      top: var(--space-3);
      display: block;
      grid-area: 1 / 1 / 3;
      max-height: calc(100dvh - 1.5rem);
      overflow-y: auto;
      columns: auto;
    }
  }
</style>
