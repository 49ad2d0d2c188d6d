<script lang="ts">
  import Check from '~icons/lucide/check';
  import type { Kit } from '../catalogue/catalogue';
  import Cover from '../catalogue/Cover.svelte';
  import type { Lesson } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import { progressOf } from './progress';

  const { kit, lessons }: { kit: Kit; lessons: Lesson[] } = $props();

  const left = $derived(lessons.filter(({ id }) => !progressOf(kit.name, id).done));
  const count = $derived(lessons.length - left.length);
</script>

<Page title={t('learn.title', { game: kit.title })}>
  <div class="columns">
    <aside class="stack">
      <Cover game={kit.name} rounded />
      <p>{t('learn.lead')}</p>
      <label class="field">
        <span>{t('learn.progress', { count, total: lessons.length })}</span>
        <progress value={count} max={lessons.length}></progress>
      </label>
      <div class="button-row">
        {#if left.length}
          <a class="button primary" href="/learn/{kit.name}/{left[0].id}">
            {t(count ? 'learn.continue' : 'learn.begin')}
          </a>
        {:else}
          <a class="button primary" href="/new/{kit.name}">{t('home.play', { game: kit.title })}</a>
        {/if}
        <a class="button" href="/guide/{kit.name}">{t('learn.guide')}</a>
      </div>
    </aside>
    <ol>
      {#each lessons as lesson, index (lesson.id)}
        {const done = $derived(!left.includes(lesson))}
        <li>
          <a
            class={['panel', { done, next: lesson === left[0] }]}
            href="/learn/{kit.name}/{lesson.id}"
            data-lesson={lesson.id}
          >
            <span class="number">
              {#if done}<Check role="img" aria-label={t('learn.done')} />{:else}{index + 1}{/if}
            </span>
            <span>
              <strong>{t(`${kit.name}.lesson.${lesson.id}.title`)}</strong>
              <span class="muted">{t(`${kit.name}.lesson.${lesson.id}.summary`)}</span>
            </span>
          </a>
        </li>
      {/each}
    </ol>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    align-items: start;
    gap: var(--space-5);
  }
  progress {
    width: 100%;
    height: 0.5rem;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 0.25rem;
    background: var(--bg);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
  progress::-moz-progress-bar {
    background: var(--accent);
  }
  ol {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li a {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    padding-block: var(--space-2);
    color: inherit;
    text-decoration: none;
  }
  li a:hover,
  .next {
    border-color: var(--accent);
  }
  strong {
    display: block;
    font: 600 var(--text-lg) var(--font-serif);
  }
  .number {
    display: grid;
    flex: none;
    place-content: center;
    width: 2.25rem;
    height: 2.25rem;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    font-weight: 700;
  }
  .done .number {
    border: 0;
    background: var(--gain);
    color: var(--bg);
  }
  @media (min-width: 900px) {
    .columns {
      grid-template-columns: 23rem 1fr;
    }
  }
</style>
