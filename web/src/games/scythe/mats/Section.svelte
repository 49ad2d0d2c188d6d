<!-- @component One column of a mat: where the action token goes, a top action and a bottom action. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t, tooltip } from '$shell';
  import Icon from '../art/Icon.svelte';
  import { pick } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { matPlace } from '../sketch/marks';
  import { wordDeed } from '../words/names';
  import { tipOfDeed, withLine } from '../words/tips';
  import type { Holdings } from './holdings';

  interface Props {
    section: string;
    holdings: Holdings;
    play?: Play;
    top: Snippet;
    bottom: Snippet;
  }
  const { section, holdings, play, top, bottom }: Props = $props();

  const action = $derived(`section:${section}`);
  const offer = $derived(play?.offer(action));
  const hasToken = $derived(holdings.section === section);
  const choosing = $derived(play?.task?.kind === 'turn' && play.task.detail === 'section');
  const inUse = $derived(
    Boolean(play?.task) && !choosing && hasToken && play?.table.view.turn.seat === play?.task?.seat,
  );
  /** A hint that goes on to an action of this section points at that action instead. */
  const direct = $derived(/^(top|bottom)/.test(play?.table.hint[1] ?? ''));

  /** The styles of the turns that take this half's action. */
  const drawnOn = (half: 'top' | 'bottom') =>
    play?.table.sketches?.flatMap(({ marks, style }) =>
      marks.some(({ at }) => at === matPlace(holdings.faction ?? '', section, half)) ? style : [],
    );
</script>

<div
  class={[
    'section',
    section,
    { 'in-use': inUse, resting: choosing && hasToken && play?.choosingAction && !offer },
  ]}
  data-column={section}
>
  <button
    class={['scythe-spot', 'scythe-caption', 'name', { quiet: !play?.mustPass }]}
    aria-label={t('scythe.mat.section', { deed: wordDeed(section), token: hasToken })}
    {...pick(offer && { ...offer, hinted: offer.hinted && !direct })}
    {@attach tooltip(() => withLine(tipOfDeed(section), choosing ? play?.outcome(action) : ''))}
  >
    <span class="word">{wordDeed(section)}</span>
    {#if hasToken}<span class="token">
        <Icon name="pawn" faction={holdings.faction} size={2.3} halo="#fbf3dc" />
      </span>{/if}
  </button>
  <div class={['top', drawnOn('top')]}>{@render top()}</div>
  <div class={['bottom', drawnOn('bottom')]}>{@render bottom()}</div>
</div>

<style>
  .section {
    display: grid;
    flex: 1 1 0;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 0.3rem;
    min-width: 0;
    padding: 0.3rem 0.4rem 0.4rem;
    border-left: 1px solid var(--line-strong);
    container: section / inline-size;
  }
  .section:first-child {
    border-left: 0;
  }
  .factory {
    background: rgb(116 64 158 / 0.2);
  }
  .in-use {
    background: rgb(255 244 200 / 0.85);
  }
  .resting {
    background: rgb(70 52 20 / 0.16);
  }
  .name {
    position: relative;
    height: 1.5rem;
    font-size: var(--text-sm);
  }
  .quiet[data-offer] {
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .name[data-offer]:hover {
    background: var(--glow);
  }
  .token {
    position: absolute;
    top: -0.5rem;
    left: 0;
    animation: drop var(--slide) ease-out;
  }
  .top,
  .bottom {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    gap: 0.3rem;
  }
  .bottom {
    padding-top: 0.35rem;
    border-top: 1px dashed var(--line-strong);
  }
  .better {
    border-radius: 3px;
    box-shadow: 0 0 0 3px var(--better);
  }
  .played {
    outline: 3px dashed var(--played);
  }
  .better.played {
    outline-offset: 2px;
  }
  @container section (width < 8rem) {
    .name {
      font: 700 var(--text-xs) var(--font-body);
      letter-spacing: 0;
      text-transform: none;
    }
    .token {
      top: 0.1rem;
      left: -0.4rem;
      font-size: 0.5rem;
    }
    .name:has(.token) {
      padding-left: 0.6rem;
    }
  }
  @media (width < 900px) {
    .section {
      padding-inline: 0.25rem;
    }
  }
  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -1rem;
    }
  }
</style>
