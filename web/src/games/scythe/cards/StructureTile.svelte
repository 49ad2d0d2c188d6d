<!-- @component The structure bonus tile: what it counts, and what each count pays. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Goods from '../art/Goods.svelte';
  import Icon from '../art/Icon.svelte';
  import { byId, type Components } from '../model';

  interface Props {
    tile: string;
    components: Components;
    /** The viewer's present count, whose band is marked. */
    count?: number;
  }
  const { tile, components, count = 0 }: Props = $props();

  const { coins: payouts, count: counted } = $derived(byId(components.structure_tiles, tile));
  const bands = $derived(
    [...new Set(payouts)]
      .filter(Boolean)
      .map((coins) => ({ coins, first: payouts.indexOf(coins), last: payouts.lastIndexOf(coins) })),
  );
  const earned = $derived(payouts[Math.min(count, payouts.length - 1)]);
</script>

<div
  class="paper scythe-print tile"
  data-part="tile"
  {@attach tooltip(() => ({ text: t('scythe.about.tile'), rule: 'tiles' }))}
>
  <span class="what"><Icon name="monument" size={1.6} />{t(`scythe.tile.${tile}`)}</span>
  <span class="bands">
    {#each bands as { coins, first, last } (coins)}
      <span class={['band', { earned: coins === earned }]}>
        {counted === 'adjacent' && last === payouts.length - 1
          ? `${first}+`
          : first === last
            ? first
            : `${first}–${last}`}: <Goods amounts={{ coins }} quiet />
      </span>
    {/each}
  </span>
</div>

<style>
  .tile {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    padding: 0.35rem 0.45rem;
    font-size: var(--text-sm);
  }
  .what {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    font-weight: 600;
    line-height: 1.1;
  }
  .bands {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }
  .band {
    padding: 0 0.15rem;
    border-radius: 4px;
    white-space: nowrap;
  }
  .earned {
    background: var(--scythe-green);
    color: #fffaf0;
  }
</style>
