<!-- @component Between the Walls: the acts of a conspiracy, the last fight, or the latest news. -->
<script lang="ts">
  import { t } from '$shell';
  import Candle from '../art/Candle.svelte';
  import { ICONS } from '../art/icons';
  import type { Event } from '../types';
  import { getPlay } from '../play/play.svelte';
  import { wordEvent } from '../words/events';
  import Clash from './Clash.svelte';

  const play = getPlay();
  const { view, components, events, names } = $derived(play.props);
  const ACTS = ['declaration', 'reaction', 'spending'];
  /** These follow from something else, which makes the better headline. */
  const AFTERMATH = ['turn', 'bonus', 'conspiracy_ended', 'revealed', 'reshuffled', 'ended'];

  function isNews(event: Event): boolean {
    if (event.kind === 'discarded') return event.cause === 'hand_limit';
    return !AFTERMATH.includes(event.kind) && wordEvent(event, play.wording) !== null;
  }

  /** News stays up through steps that bring none, but not through a jump or an undo. */
  let latest: Event | undefined;
  const news = $derived.by(() => {
    latest = events.length ? (events.findLast(isNews) ?? latest) : undefined;
    return latest;
  });
</script>

<div class={['stage', { plotting: view.conspiracy }]} data-part="stage">
  {#if view.conspiracy}
    <ol aria-label={t('voltrine.stage.title')}>
      {#each ACTS as act (act)}
        <li aria-current={view.conspiracy.stage === act ? 'step' : undefined}>
          {t(`voltrine.stage.${act}`)}
        </li>
      {/each}
    </ol>
  {/if}
  {#key news}
    <div class="scene">
      {#if news?.kind === 'fought'}
        <Clash fight={news} {components} />
      {:else}
        <span class="candle"><Candle /></span>
        <p>
          {#if view.conspiracy?.treaty}
            <strong><ICONS.peace_treaty aria-hidden="true" /> {t('voltrine.stage.treaty')}</strong>
          {:else if news}
            {wordEvent(news, play.wording)}
          {:else if view.conspiracy?.stage === 'spending'}
            {t('voltrine.waiting.spend', { name: names[view.active] })}
          {:else if view.conspiracy}
            {t('voltrine.log.declared', { name: names[view.active], cost: 'main' })}
          {:else}
            <strong>{t('voltrine.stage.turn', { turn: view.turn })}</strong>
          {/if}
        </p>
        <span class="candle"><Candle /></span>
      {/if}
    </div>
  {/key}
</div>

<style>
  .stage {
    display: flex;
    flex-direction: column;
    grid-area: stage;
    justify-content: center;
    gap: 4px;
    min-height: 0;
    padding: 4px 6px;
    border: solid var(--gilt);
    border-width: 1px 0;
    contain: size;
    transition: background-color var(--slide);
  }
  .plotting {
    border-color: #d9505c;
    background-color: rgb(110 12 28 / 0.6);
    box-shadow: 0 0 26px rgb(200 30 50 / 0.4);
  }
  ol {
    display: flex;
    justify-content: center;
    margin: 0;
    padding: 0;
    color: #e3c9b4;
    font-size: clamp(0.625rem, var(--w) * 0.14, 0.8125rem);
    font-weight: 600;
    list-style: none;
    white-space: nowrap;
  }
  li {
    padding: 0 0.9em 0 1.1em;
    background: rgb(0 0 0 / 0.4);
    clip-path: polygon(0 0, calc(100% - 6px) 0, 100% 50%, calc(100% - 6px) 100%, 0 100%, 6px 50%);
  }
  li[aria-current] {
    background: var(--accent);
    color: var(--ink);
  }
  .scene {
    --candle: calc(var(--w) * 0.62);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 0;
  }
  .candle {
    display: flex;
  }
  p {
    flex: 1;
    font: 500 clamp(0.75rem, var(--w) * 0.17, 1.0625rem) / 1.15 var(--font-serif);
    font-variant-numeric: lining-nums;
    text-align: center;
    overflow-wrap: anywhere;
    animation: arrive var(--slide);
  }
  strong {
    color: #e9cd8e;
  }
  @keyframes arrive {
    from {
      translate: 0 0.4em;
    }
  }
  @container small (width) {
    .stage {
      gap: 1px;
      padding: 1px 2px;
    }
    .candle {
      display: none;
    }
    ol {
      font-size: clamp(0.5625rem, var(--w) * 0.15, 0.8125rem);
    }
    li {
      padding: 0 0.7em 0 0.9em;
    }
    p {
      font: clamp(0.6875rem, var(--w) * 0.19, 1rem) / 1.1 var(--font-body);
    }
  }
  @container small (width) {
    @container room (height < 446px) {
      li {
        padding: 0 0.9em 0 1.1em;
      }
      li:not([aria-current]) {
        width: 16px;
        font-size: 0;
      }
      p {
        font-size: 0.625rem;
        line-height: 1.05;
      }
    }
  }
</style>
