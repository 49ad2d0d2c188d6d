<!-- @component The pairs on offer, with the standing bid on each. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Minus from '~icons/lucide/minus';
  import Plus from '~icons/lucide/plus';
  import { t } from '$shell';
  import { pairsOf, type View } from '../model';
  import { marks } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { wordFaction, wordPair } from '../words/names';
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
  const pairs = $derived(pairsOf(view));
  const { faction, mat } = $derived(pairs[shown]);
  const pair = $derived(wordPair(faction, mat));
  const legal = $derived(play.starting(`bid:${faction}`).map((name) => Number(name.split(':')[2])));
  const [least, most] = $derived([Math.min(...legal), Math.max(...legal)]);
  const [verb, advised, advisedCoins] = $derived(hint[0]?.split(':') ?? []);
  /** What stands in the field. Another pair, a new standing bid or a hint resets it. */
  let coins = $derived<number | null>(advised === faction ? Number(advisedCoins) : least);
  const action = $derived(`bid:${faction}:${coins}`);

  $effect(() => {
    const place = verb === 'bid' ? pairs.findIndex((each) => each.faction === advised) : -1;
    if (place >= 0) untrack(() => onshow(place));
  });

  const change = (step: number) =>
    (coins = Math.min(most, Math.max(least, Math.round(coins ?? 0) + step)));

  function bid(event: SubmitEvent) {
    event.preventDefault();
    play.offer(action)?.press();
  }
</script>

<Stage title={t('scythe.auction.title')} width="33rem">
  <p class="muted">{t('scythe.auction.about')}</p>
  <ul>
    {#each pairs as each, index (each.faction)}
      {const standing = $derived(standings[index])}
      <li class={{ shown: index === shown }} data-pair={each.faction}>
        <PairName
          {...each}
          note={standing
            ? t('scythe.auction.held', { name: names[standing.seat], coins: standing.coins })
            : t('scythe.auction.free')}
          shown={index === shown}
          onshow={() => onshow(index)}
        />
      </li>
    {/each}
  </ul>
  {#snippet footer()}
    {#if legal.length > 0}
      <form onsubmit={bid}>
        <button
          type="button"
          class="button icon"
          aria-label={t('scythe.auction.less', { pair })}
          aria-disabled={(coins ?? least) <= least}
          onclick={() => change(-1)}
        >
          <Minus />
        </button>
        <input
          class="input"
          type="number"
          inputmode="numeric"
          autocomplete="off"
          required
          min={least}
          max={most}
          aria-label={t('scythe.auction.amount', { pair })}
          bind:value={coins}
          onfocus={({ currentTarget }) => currentTarget.select()}
        />
        <button
          type="button"
          class="button icon"
          aria-label={t('scythe.auction.more', { pair })}
          aria-disabled={(coins ?? least) >= most}
          onclick={() => change(1)}
        >
          <Plus />
        </button>
        <button
          type="submit"
          class="button primary"
          {...marks(play.offer(action) ?? { key: 'bid', hinted: false, press: () => {} })}
        >
          {t('scythe.auction.bidOn', { pair: wordFaction(faction), coins: coins ?? least })}
        </button>
      </form>
    {/if}
  {/snippet}
</Stage>

<style>
  p {
    font-size: var(--text-sm);
    line-height: 1.15;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 2px;
    margin: var(--space-1) 0 0;
    padding: 0;
    font-size: var(--text-sm);
  }
  li {
    display: flex;
    padding: 2px var(--space-1);
    border: 1px solid transparent;
    border-radius: var(--radius);
  }
  .shown {
    border-color: var(--accent);
    background: var(--surface-raised);
  }
  form {
    display: flex;
    gap: var(--space-1);
  }
  input {
    flex: none;
    width: 4rem;
    padding-inline: var(--space-2);
  }
  [type='submit'] {
    flex: 1;
    padding-inline: var(--space-2);
  }
</style>
