<!-- @component The pairs on offer, with the standing bid on each. -->
<script lang="ts">
  import Minus from '~icons/lucide/minus';
  import Plus from '~icons/lucide/plus';
  import { t } from '$shell';
  import { pairsOf, type View } from '../model';
  import { pick } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { wordPair } from '../words/names';
  import PairName from './PairName.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    play: Play;
    standings: NonNullable<View['auction']>;
    /** The pair whose mats lie on the table. */
    shown: number;
    onshow: (pair: number) => void;
  }
  const { play, standings, shown, onshow }: Props = $props();

  const { view, names, hint } = $derived(play.table);
  const wanted = $state<Record<string, number>>({});

  function bidsOn(faction: string) {
    const legal = play.starting(`bid:${faction}`).map((action) => Number(action.split(':')[2]));
    const advised = legal.find((coins) => hint[0] === `bid:${faction}:${coins}`);
    const [least, most] = [Math.min(...legal), Math.max(...legal)];
    return { least, most, coins: Math.min(most, Math.max(least, wanted[faction] ?? advised ?? 0)) };
  }
</script>

<Stage title={t('scythe.auction.title')} width="33rem">
  <p class="muted">{t('scythe.auction.about')}</p>
  <ul>
    {#each pairsOf(view) as { faction, mat }, index (faction)}
      {const standing = $derived(standings[index])}
      {const { least, most, coins } = $derived(bidsOn(faction))}
      {const pair = $derived(wordPair(faction, mat))}
      {const offer = $derived(play.offer(`bid:${faction}:${coins}`, { silent: true }))}
      <li class={{ shown: index === shown }}>
        <PairName
          {faction}
          {mat}
          note={standing
            ? t('scythe.auction.held', { name: names[standing.seat], coins: standing.coins })
            : t('scythe.auction.free')}
          shown={index === shown}
          onshow={() => onshow(index)}
        />
        {#if offer}
          <button
            class="button icon small"
            aria-label={t('scythe.auction.less', { pair })}
            aria-disabled={coins <= least}
            onclick={() => (wanted[faction] = coins - 1)}
          >
            <Minus />
          </button>
          <button
            class="button small primary bid"
            aria-label={t('scythe.auction.bidOn', { pair, coins })}
            {...pick(offer)}
          >
            {t('scythe.auction.bid', { coins })}
          </button>
          <button
            class="button icon small"
            aria-label={t('scythe.auction.more', { pair })}
            aria-disabled={coins >= most}
            onclick={() => (wanted[faction] = coins + 1)}
          >
            <Plus />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
</Stage>

<style>
  p {
    font-size: var(--text-sm);
  }
  ul {
    display: grid;
    gap: 2px;
    margin: var(--space-2) 0 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1);
    border-radius: var(--radius);
  }
  .shown {
    background: var(--surface-raised);
  }
  .bid {
    flex: none;
    min-width: 4.8rem;
    padding-inline: var(--space-1);
  }
</style>
