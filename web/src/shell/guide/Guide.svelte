<!-- @component A game's rules: contents, search, and each section with its figure. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Link from '~icons/lucide/link';
  import type { Kit } from '../catalogue/catalogue';
  import type { GuideSection, Shapes } from '../contract';
  import { hasMessage, language, t } from '../i18n/i18n.svelte';
  import Marked from '../ui/Marked.svelte';
  import RichText from '../ui/RichText.svelte';
  import { openRule, reading } from '../ui/rule.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import { entryOf, vocabularyOf } from './entries';
  import type { Found } from './search';

  const { kit }: { kit: Kit } = $props();

  let sections = $state.raw<GuideSection<Shapes>[]>([]);
  let search = $state.raw<(query: string) => Found>();
  /** What `search` was made from: a change of language needs a new one. */
  let indexed: unknown;
  let root: HTMLElement;
  void attempt(async () => (sections = (await untrack(() => kit).module.guide?.()) ?? []));

  const say = (key: string) => (hasMessage(key) ? t(key) : '');
  const entries = $derived(
    sections.map((section) => ({
      ...section,
      ...entryOf(kit.name, section.id, section.keywords?.(kit.components) ?? [], say),
      body: t(`${kit.name}.guide.${section.id}.body`),
    })),
  );
  const query = $derived(reading.now?.query.trim() ?? '');
  const searching = $derived(query !== '');
  const finds = $derived(searching ? search?.(query) : undefined);
  const found = $derived(
    finds?.ids.flatMap((id) => entries.filter((entry) => entry.id === id)) ?? entries,
  );

  $effect(() => {
    if (!searching || indexed === entries) return;
    const [wanted, vocabulary] = [entries, vocabularyOf(kit.name, language(), say)];
    void attempt(async () => {
      const made = await (await import('./search')).makeSearch(wanted, vocabulary);
      if (wanted === entries) [search, indexed] = [made, wanted];
    });
  });

  const chapters = $derived([...new Set(sections.map(({ chapter }) => chapter))]);

  $effect(() => {
    const place = reading.now;
    if (!place || !sections.length) return;
    const id = untrack(() => !place.query && place.section);
    if (!id)
      return void tick().then(() =>
        root?.querySelector('input')?.scrollIntoView({ block: 'nearest' }),
      );
    if (!sections.some((section) => section.id === id))
      console.error(`The guide has no section ${id}`);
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
        bind:value={
          () => reading.now?.query ?? '', (text) => reading.now && (reading.now.query = text)
        }
        aria-label={t('learn.search')}
        placeholder={t('learn.search')}
      />
      <p class="muted" role="status">
        {finds ? t('learn.found', { count: found.length }) : ''}
      </p>
    </div>
    <nav aria-label={t('learn.contents')} class={{ searching }}>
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
            <h2><Marked text={title} marks={finds?.marks} /></h2>
            <a
              class="button icon quiet small"
              href="/guide/{kit.name}#{id}"
              aria-label={t('learn.linkTo', { title })}
            >
              <Link />
            </a>
          </header>
          <RichText text={body} marks={finds?.marks} />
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
    margin-bottom: var(--space-1);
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
