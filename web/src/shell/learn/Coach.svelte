<!-- @component The strip above the table that says what to do next. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Check from '~icons/lucide/circle-check';
  import Back from '~icons/lucide/chevron-left';
  import Restart from '~icons/lucide/rotate-ccw';
  import X from '~icons/lucide/x';
  import { wordError } from '../api/client';
  import { settings } from '../browser/settings';
  import type { Lesson } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import { plainText } from '../i18n/markup';
  import { announce } from '../ui/announcer.svelte';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import RichText from '../ui/RichText.svelte';
  import { playSound } from '../ui/sound';
  import { tooltip } from '../ui/overlays/tooltip.svelte';
  import { noteProgress } from './progress';
  import type { LessonRun } from './run.svelte';
  import { Adviser } from './tips';

  interface Props {
    run: LessonRun;
    following?: Lesson;
    onrestart: () => void;
  }
  const { run, following, onrestart }: Props = $props();

  const { lesson, session, step, finished } = $derived(run);
  const game = $derived(session.kit.name);
  const adviser = new Adviser(untrack(() => lesson.tips) ?? []);
  /** An answer that changes nothing must not bring the next tip. */
  const moment = $derived(
    `${session.playback.shown.seq} ${session.actions.length} ${run.scripted}`,
  );
  const tip = $derived.by(() => {
    void moment;
    return untrack(() => {
      if (run.scripted) return undefined;
      const events = session.playback.shown.events.map(({ kind }) => kind);
      return adviser.tipFor({ actions: session.actions, events, moves: run.moves });
    });
  });

  const text = $derived.by(() => {
    if (run.failure) return wordError(run.failure);
    if (finished) return t(following ? 'learn.finished' : 'learn.lastFinished');
    return t(step?.text ?? tip?.text ?? 'learn.playOn', {
      confirming: settings.value.confirmIrreversible,
    });
  });

  $effect(() => announce(plainText(text)));

  $effect(() => {
    if (!finished) return;
    untrack(() => {
      noteProgress(game, lesson.id, { done: true, table: undefined });
      playSound('chime');
    });
  });

  // A style rule also outlines parts that appear later, such as those in a drawer.
  $effect(() => {
    if (!step?.spotlight) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      `:is(${step.spotlight}) { outline: 3px solid var(--hint) !important; outline-offset: 1px }`,
    );
    document.adoptedStyleSheets = [sheet];
    return () => (document.adoptedStyleSheets = []);
  });

  async function restart() {
    const question = {
      title: t('learn.restartTitle'),
      text: t(run.scripted ? 'learn.restartSteps' : 'learn.restartGame'),
      accept: t('learn.restartAccept'),
      danger: true,
    };
    if (!run.underWay || (await confirm(question))) onrestart();
  }

  const takeFocus = (button: HTMLElement) => button.focus();
</script>

<section
  class="paper"
  aria-label={t('learn.lesson')}
  data-testid="coach"
  data-step={run.index}
  data-finished={finished}
>
  <div class="about">
    <h2>{t(`${game}.lesson.${lesson.id}.title`)}</h2>
    {#if finished}
      <Check color="var(--gain)" aria-hidden="true" />
    {:else if step}
      <span class="muted">
        {t('learn.step', { step: run.index + 1, steps: lesson.steps.length })}
      </span>
    {/if}
  </div>
  {#key text}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="text" tabindex="0"><RichText {text} /></div>
  {/key}
  <div class="go">
    {#if run.canGoBack}
      <button class="button icon quiet" aria-label={t('learn.back')} onclick={() => run.back()}>
        <Back />
      </button>
    {/if}
    {#if finished}
      <a
        class="button primary"
        href={following ? `/learn/${game}/${following.id}` : `/new/${game}`}
        {@attach takeFocus}
      >
        {following ? t('learn.nextLesson') : t('home.play', { game: session.kit.title })}
      </a>
    {:else if run.state === 'reading'}
      <button
        class="button primary"
        data-testid="next"
        onclick={() => run.next()}
        {@attach takeFocus}
      >
        {t(run.failure ? 'shell.retry' : 'learn.next')}
      </button>
    {:else if run.hint.length}
      <span class="badge">{t('learn.yourMove')}</span>
    {/if}
  </div>
  <div class="exits">
    <button
      class="button icon quiet small"
      aria-label={t('learn.restart')}
      onclick={restart}
      {@attach tooltip(() => t('learn.restart'))}
    >
      <Restart />
    </button>
    <a
      class="button icon quiet small"
      href="/learn/{game}"
      aria-label={t('learn.allLessons')}
      {@attach tooltip(() => t('learn.allLessons'))}
    >
      <X />
    </a>
  </div>
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template: 'about text go exits' minmax(0, 1fr) / 13rem minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0 var(--space-4);
    height: 5rem;
    padding: var(--space-1) var(--space-3) var(--space-1) var(--space-4);
    border-bottom: 3px solid var(--hint);
    background: var(--surface);
  }
  .about {
    display: grid;
    grid-area: about;
    font-size: var(--text-sm);
  }
  h2 {
    color: var(--accent);
    font-size: var(--text-lg);
  }
  .text {
    grid-area: text;
    max-height: 100%;
    overflow-y: auto;
    font-size: 1.0625rem;
    line-height: 1.3;
    animation: appear 0.35s;
  }
  .go,
  .exits {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .go {
    grid-area: go;
  }
  .exits {
    grid-area: exits;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @media (max-width: 899px) {
    section {
      --control: 2rem;
      grid-template: 'about exits go' auto 'text text text' auto / minmax(0, 1fr) auto auto;
      align-content: start;
      gap: 0 var(--space-1);
      height: auto;
      min-height: 7.25rem;
      padding: var(--space-1) var(--space-2);
    }
    .about {
      display: flex;
      align-items: baseline;
      gap: var(--space-2);
      white-space: nowrap;
    }
    h2 {
      font-size: var(--text-md);
      line-height: 1;
      white-space: normal;
    }
    .text {
      max-height: 7rem;
      font-size: var(--text-sm);
    }
  }
  @media (width >= 790px) and (height < 500px) {
    section {
      --control: 2rem;
      grid-template: 'about about' auto 'text text' minmax(0, 1fr) 'exits go' auto / auto minmax(
          0,
          1fr
        );
      align-items: start;
      gap: var(--space-1) 0;
      width: 12.5rem;
      height: auto;
      padding: var(--space-2);
      border-right: 3px solid var(--hint);
      border-bottom: 0;
    }
    .about {
      display: grid;
      gap: 0;
      white-space: normal;
    }
    .text {
      max-height: 100%;
      font-size: var(--text-sm);
    }
    .go {
      justify-content: end;
      align-self: center;
    }
    .go .primary {
      padding-inline: var(--space-2);
    }
    .exits {
      gap: 0;
    }
  }
</style>
