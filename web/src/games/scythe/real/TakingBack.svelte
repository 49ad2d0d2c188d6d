<!-- @component Takes back the last bid, or the deal. -->
<script lang="ts">
  import Undo from '~icons/lucide/undo-2';
  import { confirm, t } from '$shell';
  import type { Deal, Evening } from './evening.svelte';

  const { evening, deal }: { evening: Evening; deal: Deal } = $props();

  async function dropDeal() {
    const [title, text] = [t('scythe.real.dropDeal'), t('scythe.real.dropDealAbout')];
    if (await confirm({ title, text, accept: title })) evening.update({ deal: null, tile: null });
  }
</script>

<div>
  {#if evening.kept.options.auction}
    <button
      class="button small quiet"
      disabled={deal.bids.length === 0 || evening.busy}
      onclick={() => evening.bid(deal.bids.slice(0, -1))}
    >
      <Undo aria-hidden="true" />{t('scythe.real.undoBid')}
    </button>
  {/if}
  <button class="button small quiet" onclick={dropDeal}>{t('scythe.real.dropDeal')}</button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
  }
</style>
