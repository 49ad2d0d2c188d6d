<!-- @component A Factory card, to be read or to be kept. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Goods from '../art/Goods.svelte';
  import { byNumber, type Components } from '../model';
  import { pick, type Offer } from '../play/offer';
  import { wordFactoryDeal } from '../words/names';

  interface Props {
    card: number;
    components: Components;
    offer?: Offer | null;
    /** One of many: its words are left to a tooltip, so that all are in sight. */
    brief?: boolean;
  }
  const { card, components, offer, brief = false }: Props = $props();
  const printed = $derived(byNumber(components.factory_cards, card));
  const { cost, choices } = $derived(printed);
</script>

<button
  class={['paper', 'scythe-spot', 'card', { brief }]}
  {...pick(offer)}
  {@attach brief && tooltip(() => `${wordFactoryDeal(printed)}\n${t('scythe.card.factoryMove')}`)}
>
  <span class="scythe-caption title">{t('scythe.card.factory', { card })}</span>
  <span class="icons" aria-hidden="true">
    <Goods amounts={cost} tone="cost" quiet />
    {#each choices as gain, index (index)}
      {#if index > 0}/{/if}<Goods amounts={gain} tone="gain" quiet />
    {/each}
  </span>
  <span class={brief ? 'sr-only' : 'deal'}>
    {wordFactoryDeal(printed)}
  </span>
  <span class={brief ? 'sr-only' : 'move'}>{t('scythe.card.factoryMove')}</span>
</button>

<style>
  .card {
    --lock-inset: 2px;
    flex-direction: column;
    align-items: stretch;
    gap: 0.4rem;
    overflow: hidden;
    background: linear-gradient(#e9dfec, #e6d9bb);
    font-size: var(--text-sm);
    text-align: center;
  }
  .brief {
    justify-content: start;
    padding-bottom: 0.4rem;
  }
  .title {
    padding: 0.3rem;
    background: #5d4273;
    color: #fffaf0;
  }
  .icons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px;
    font-size: var(--text-md);
  }
  .deal {
    flex: 1;
    padding: 0 0.3rem;
  }
  .move {
    padding: 0.3rem;
    border-top: 1px dashed var(--line-strong);
    font-size: var(--text-xs);
  }
</style>
