<!-- @component The open auction: pick a pair, then bid on it. The engine says which bids are legal. -->
<script lang="ts">
  import Minus from '~icons/lucide/minus';
  import Plus from '~icons/lucide/plus';
  import { t } from '$shell';
  import Emblem from '../art/Emblem.svelte';
  import { wordPair } from '../words/names';
  import type { Deal, Evening } from './evening.svelte';
  import OnShow from './OnShow.svelte';
  import TakingBack from './TakingBack.svelte';

  const { evening, deal, bidder }: { evening: Evening; deal: Deal; bidder: number } = $props();

  const LEAP = 5;
  const amountsFor = (faction?: string) =>
    deal.legalBids.flatMap((bid) =>
      bid.split(':')[1] === faction ? Number(bid.split(':')[2]) : [],
    );

  const made = $derived(deal.bids.length);
  // Each bid clears the choice, so that a second press bids for nobody.
  let choice = $derived.by((): { faction: string; coins: number } | null => {
    void made;
    return null;
  });
  const amounts = $derived(amountsFor(choice?.faction));
  const highest = $derived(amounts.at(-1) ?? 0);

  function shift(by: number) {
    if (!choice) return;
    choice = { ...choice, coins: Math.max(amounts[0], Math.min(highest, choice.coins + by)) };
  }
</script>

<OnShow {evening} {deal} />
<TakingBack {evening} {deal} />
<h2 role="status">{t('scythe.real.toBid', { name: evening.nameOf(bidder) })}</h2>
<div class="pairs">
  {#each deal.pairs as { faction, mat, seat, bid } (faction)}
    {const [lowest] = $derived(amountsFor(faction))}
    <button
      class="button"
      data-pair={faction}
      aria-pressed={choice?.faction === faction}
      disabled={lowest === undefined}
      onclick={() => (choice = { faction, coins: lowest })}
    >
      <Emblem {faction} size={1.8} />
      <span>
        {wordPair(faction, mat)}
        <small class="muted" data-layout="shortens">
          {seat === null
            ? t('scythe.auction.free')
            : t('scythe.auction.held', { name: evening.nameOf(seat), coins: bid })}
        </small>
      </span>
    </button>
  {/each}
</div>
<div class="offer" data-layout="floats">
  <button
    class="button icon"
    aria-label={t('scythe.real.less')}
    disabled={!choice || choice.coins === amounts[0]}
    onclick={() => shift(-1)}
  >
    <Minus />
  </button>
  <button
    class="button icon"
    aria-label={t('scythe.real.more')}
    disabled={!choice || choice.coins === highest}
    onclick={() => shift(1)}
  >
    <Plus />
  </button>
  <button
    class="button icon"
    disabled={!choice || choice.coins === highest}
    onclick={() => shift(LEAP)}
  >
    +{LEAP}
  </button>
  <button
    class="button primary"
    data-pick
    disabled={!choice || evening.busy}
    onclick={() => choice && evening.bid([...deal.bids, `bid:${choice.faction}:${choice.coins}`])}
  >
    {choice ? t('scythe.real.bid', { coins: choice.coins }) : t('scythe.real.pickPair')}
  </button>
</div>

<style>
  h2 {
    margin-top: auto;
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }
  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-1);
  }
  .pairs button {
    justify-content: start;
    min-width: 0;
    min-height: 3rem;
    text-align: left;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  span {
    min-width: 0;
  }
  small {
    display: block;
    overflow: hidden;
    font-weight: 400;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .offer {
    --control: 3rem;
    position: sticky;
    bottom: 0;
    display: flex;
    gap: var(--space-1);
    padding-block: var(--space-1);
    background: var(--bg);
    touch-action: manipulation;
  }
  .primary {
    flex: 1;
  }
</style>
