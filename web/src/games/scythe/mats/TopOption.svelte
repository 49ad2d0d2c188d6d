<!-- @component One green box of a top action, with its price beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t, tooltip } from '$shell';
  import Goods from '../art/Goods.svelte';
  import type { Amounts } from '../model';
  import { pick } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { wordAmounts, wordDeed } from '../words/names';
  import { tipOfDeed, withLine } from '../words/tips';

  interface Props {
    section: string;
    action: string;
    cost: Amounts;
    gain: Amounts;
    caption?: string;
    play?: Play;
    /** The cube that covers a further gain. */
    children?: Snippet;
  }
  const { section, action, cost, gain, caption, play, children }: Props = $props();

  const offer = $derived(play?.offerIn(section, action));
  const label = $derived(
    t('scythe.mat.trade', {
      deed: wordDeed(section),
      cost: wordAmounts(cost),
      gain: wordAmounts(gain),
    }),
  );
</script>

<div class="row">
  <button
    class={[
      'scythe-spot',
      'option',
      {
        stacked: Object.keys({ ...cost, ...gain }).length > 2,
        barred: play?.choosingAction && !offer,
      },
    ]}
    {...pick(offer)}
    {@attach tooltip(() => withLine(tipOfDeed(section), play?.outcomeIn(section, action)))}
  >
    <span class="sr-only">{label}</span>
    {#if Object.keys(cost).length > 0}<span class="cost" aria-hidden="true">
        <Goods amounts={cost} quiet />
      </span>{/if}
    <span class="gain" aria-hidden="true">
      <Goods amounts={gain} quiet />
      {#if caption}<span class="caption">{caption}</span>{/if}
    </span>
  </button>
  {@render children?.()}
</div>

<style>
  .row {
    display: flex;
    gap: 0.25rem;
  }
  .option {
    flex: 1;
    align-items: stretch;
    gap: 1px;
    min-width: 0;
    min-height: 1.75rem;
    overflow: hidden;
    color: #fffaf0;
  }
  .option[data-final] {
    overflow: visible;
  }
  .cost,
  .gain {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.1em 0.35em;
  }
  .cost {
    background: var(--scythe-cost);
  }
  .gain {
    flex: 1 1 0;
    background: var(--scythe-green);
  }
  .stacked {
    flex-direction: column;
    font-size: var(--text-sm);
  }
  .stacked > [aria-hidden] {
    flex: 1 0 auto;
    flex-wrap: wrap;
    justify-content: center;
    padding-block: 0;
  }
  .caption {
    font-size: var(--text-xs);
    font-weight: 600;
  }
  .barred {
    filter: saturate(0.35);
    opacity: 0.75;
  }
  @container section (width < 11.5rem) {
    .caption {
      display: none;
    }
    .gain {
      justify-content: center;
    }
  }
  @container section (width < 8rem) {
    .row {
      gap: 0.15rem;
    }
    .option {
      min-height: 2.15rem;
      font-size: var(--text-xs);
    }
    .cost,
    .gain {
      justify-content: center;
      gap: 0;
      padding-inline: 0.1em;
    }
    .cost {
      flex-grow: 0.3;
    }
    .stacked > :has(> :global(:nth-child(3))) {
      font-size: 0.625rem;
    }
  }
  @container section (width < 4.75rem) {
    .option {
      flex-direction: column;
    }
    .cost,
    .gain {
      flex: 1 0 auto;
      padding-block: 0;
    }
  }
</style>
