<!-- @component Every seat in turn order, with the score it would have now. A press opens its mats. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Counter from '../art/Counter.svelte';
  import Emblem from '../art/Emblem.svelte';
  import { heraldryOf } from '../art/heraldry';
  import Icon from '../art/Icon.svelte';
  import Stat from '../art/Stat.svelte';
  import { factionOf, range } from '../model';
  import { marks } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { wordAction } from '../words/actions';
  import { wordFaction } from '../words/names';

  interface Props {
    play: Play;
    /** One row of emblems and scores, for a phone. */
    compact?: boolean;
    onopen: (seat: number) => void;
  }
  const { play, compact = false, onopen }: Props = $props();
  const { view, names, player, pieces } = $derived(play.table);
  /** Seats bid by their numbers. The turn order belongs to the pairs, which nobody has yet. */
  const order = $derived(view.auction ? range(view.seats.length) : view.order);
</script>

<ul
  class={{ compact, bidding: view.auction }}
  aria-label={t(view.auction ? 'scythe.panel.bidders' : 'scythe.panel.players')}
  data-part="players"
>
  {#each order as seat (seat)}
    {const faction = $derived(factionOf(view, seat))}
    {const { score, stars, coins, power, popularity, hand_size } = $derived(view.seats[seat])}
    {const peek = $derived(play.offer(`peek:${seat}`))}
    <li
      class={{ deciding: seat === player }}
      style:--colour={heraldryOf(faction).bright}
      data-seat={seat}
    >
      <button
        class="scythe-spot who"
        disabled={!faction}
        {...marks(peek)}
        onclick={peek?.press ?? (() => onopen(seat))}
        {@attach tooltip(() => (peek ? null : faction && t('scythe.panel.open')))}
      >
        <span class="sr-only">
          {peek
            ? wordAction(peek.key, play.wording)
            : faction
              ? t('scythe.panel.seat', {
                  name: names[seat],
                  faction: wordFaction(faction),
                  score: score.total,
                  stars: stars.length,
                })
              : names[seat]}
        </span>
        {#if faction || !compact}<Emblem {faction} size={compact ? 1.3 : 1.9} />{/if}
        {#if !compact || !faction}
          <span class="name" aria-hidden="true" data-layout="shortens">
            {#if faction}<b>{wordFaction(faction)}</b>{/if}
            {names[seat]}
          </span>
        {/if}
        {#if faction}
          <b class="score" aria-hidden="true"><Counter value={score.total} /></b>
          {#if compact}<span class="stars" aria-hidden="true">
              <Icon name="star" size={0.9} />{stars.length}
            </span>{/if}
        {/if}
      </button>
      <span class="stats">
        {#if faction && !compact}
          <Stat good="star" value={stars.length} />
          <Stat good="coins" value={coins} />
          <Stat good="power" value={power} />
          <Stat good="popularity" value={popularity} />
          <Stat good="combat_cards" value={hand_size} />
        {/if}
      </span>
      <span class="clock">{@render pieces.clock(seat)}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    padding-right: 2.75rem;
    border: 1px solid var(--line);
    border-left: 3px solid var(--colour);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .deciding {
    border-color: var(--colour);
    background: var(--surface-raised);
    box-shadow: 0 0 6px -1px var(--colour);
  }
  .who {
    position: static;
    flex: 1;
    justify-content: start;
    gap: 0.4rem;
    min-width: 0;
    min-height: 2.75rem;
    padding: 0 0 0 0.35rem;
    color: inherit;
  }
  li:has(.who:enabled:hover) {
    filter: brightness(1.15);
  }
  .name {
    flex: 1;
    align-self: start;
    margin-top: 0.25rem;
    overflow: hidden;
    color: var(--text-muted);
    font-size: var(--text-sm);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name b {
    color: var(--colour);
  }
  .score {
    position: absolute;
    top: 0;
    right: 0.5rem;
    font-size: var(--text-xl);
  }
  .stats {
    position: absolute;
    inset: auto 0.4rem 0.1rem 2.65rem;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-size: 0.8125rem;
    pointer-events: none;
  }
  .stats > :global(*) {
    pointer-events: auto;
  }
  .clock {
    display: flex;
    flex: none;
    align-items: center;
    height: 1.5rem;
    margin-top: 0.1rem;
    padding-left: 0.25rem;
  }
  :global(.tablet) .stats {
    left: 2.4rem;
    gap: 0.2rem;
    font-size: var(--text-xs);
  }
  :global(.tablet) ul {
    grid-template-columns: repeat(auto-fit, minmax(12.25rem, 1fr));
  }
  .compact {
    display: flex;
    overflow-x: auto;
  }
  .compact li {
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    justify-content: center;
    padding: 0;
    border-left-width: 1px;
  }
  .compact .who {
    flex: 0 1 auto;
    flex-wrap: nowrap;
    justify-content: center;
    gap: 0.2rem;
    width: auto;
    min-height: 2rem;
    padding: 0 0.2rem;
  }
  .compact :is(.score, .name) {
    position: static;
    align-self: center;
    margin: 0;
    font-size: var(--text-md);
  }
  .compact:has(li:nth-child(5)) li {
    flex: 1 1 0;
    align-content: start;
    min-width: 3rem;
  }
  .compact:has(li:nth-child(5)) .clock {
    height: auto;
  }
  .compact:has(li:nth-child(6)) .stars {
    display: none;
  }
  .stars {
    display: flex;
    align-items: center;
    font-size: var(--text-xs);
  }
  .compact .clock {
    align-self: center;
    margin: 0;
    padding: 0 0.15rem 0 0;
  }
  /* Until factions are won only names tell the seats apart, and they need two rows. */
  ul.compact.bidding {
    flex-wrap: wrap;
  }
  ul.compact.bidding li:nth-child(n) {
    flex: 1 1 auto;
    min-width: 0;
  }
  .compact.bidding .name {
    max-width: 7rem;
    font-size: var(--text-sm);
  }
</style>
