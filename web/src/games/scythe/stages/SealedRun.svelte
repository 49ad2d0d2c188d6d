<!-- @component How a sealed auction ran: each pair's bids in turn, and who won it. -->
<script lang="ts">
  import { pace, t } from '$shell';
  import Emblem from '../art/Emblem.svelte';
  import type { Bid } from '../types';
  import { wordPair } from '../words/names';

  const { run, names }: { run: Bid[]; names: string[] } = $props();

  const LONGEST_SHOW = 4000;
  const bids = $derived(run.filter(({ kind }) => kind === 'bid'));
  const interval = $derived(pace() * Math.min(450, LONGEST_SHOW / bids.length));
</script>

<ul data-part="run">
  {#each run.filter(({ kind }) => kind === 'pair_won') as { seat, faction, mat, coins } (faction)}
    <li>
      <Emblem {faction} size={1.8} />
      <div>
        <b class="late" style:animation-delay="{bids.length * interval}ms">
          {t('scythe.event.pair_won', { name: names[seat], pair: wordPair(faction, mat), coins })}
        </b>
        <p class="muted">
          {#each bids as bid, turn (turn)}
            {#if bid.faction === faction}
              <span class="late" style:animation-delay="{turn * interval}ms">
                {t('scythe.sealed.step', { name: names[bid.seat], coins: bid.coins })}
              </span>
            {/if}
          {/each}
        </p>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0 0 var(--space-2);
    padding: 0;
  }
  li {
    display: flex;
    align-items: start;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    font-size: var(--text-xs);
  }
  span {
    padding: 0 var(--space-1);
    border-radius: var(--radius);
    background: var(--surface-raised);
  }
  .late {
    animation: appear 200ms backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
