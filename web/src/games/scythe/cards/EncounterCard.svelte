<!-- @component An encounter's three options. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t, tooltip } from '$shell';
  import Goods from '../art/Goods.svelte';
  import Icon from '../art/Icon.svelte';
  import { byNumber, type Components } from '../model';
  import { pick } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { wordDeal } from '../words/names';

  interface Props {
    card: number;
    components: Components;
    /** The option that has been taken, counted from 1. */
    taken?: number;
    play?: Play;
    picture?: Snippet;
  }
  const { card, components, taken, play, picture }: Props = $props();
</script>

<div class="paper scythe-print card">
  <span class="scythe-caption title">
    <Icon name="encounter" size={1.7} />{t('scythe.card.encounter', { card })}
  </span>
  {@render picture?.()}
  {#each byNumber(components.encounters, card).options as { cost, gain }, index (index)}
    {const action = $derived(`option:${index + 1}`)}
    {const offer = $derived(play?.offer(action))}
    <button
      class={[
        'scythe-spot',
        'option',
        { taken: taken === index + 1, barred: play?.table.actions.length && !offer },
      ]}
      {...pick(offer)}
      {@attach play && tooltip(() => play.outcome(action))}
    >
      <span class="icons" aria-hidden="true">
        <Goods amounts={cost} tone="cost" quiet /><Goods amounts={gain} tone="gain" quiet />
      </span>
      {wordDeal(cost, [gain])}
    </button>
  {/each}
</div>

<style>
  .card {
    display: grid;
    gap: 0.45rem;
    padding: 0.5rem;
    border-top: 5px solid #2f7a57;
  }
  .title {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .option {
    justify-content: start;
    gap: var(--space-2);
    min-height: 2.6rem;
    padding: 0.25rem 0.4rem;
    background: var(--surface-raised);
    font-size: var(--text-sm);
  }
  .icons {
    display: flex;
    flex: none;
    gap: 2px;
    min-width: 8rem;
    font-size: var(--text-md);
  }
  .barred {
    background: none;
    filter: saturate(0.3);
  }
  .taken {
    background: var(--glow);
    font-weight: 700;
  }
  @media (width >= 560px) and (height < 500px) {
    .option {
      min-height: 2.1rem;
    }
  }
</style>
