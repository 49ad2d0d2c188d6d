<!-- @component Seats' scores, row by row. With `counting`, the rows turn up one after another. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { duration, t, tooltip } from '$shell';
  import Counter from '../art/Counter.svelte';
  import Emblem from '../art/Emblem.svelte';
  import Icon from '../art/Icon.svelte';
  import { sum, type Components, type SeatView, type View } from '../model';
  import { wordFaction, wordTriumph } from '../words/names';

  interface Props {
    view: View;
    tiers: Components['tiers'];
    names: string[];
    seats: number[];
    winners?: number[];
    counting?: boolean;
  }
  const { view, tiers, names, seats, winners = [], counting = false }: Props = $props();

  type Score = SeatView['score'];
  interface Row {
    key: string;
    icon: string;
    coins: (score: Score) => number;
    /** How the coins came about. */
    count?: (score: Score) => number | string;
  }
  const times = (coins: number, rate: number) => `${coins / rate}×${rate}`;
  const ROWS: Row[] = [
    { key: 'coins', icon: 'coins', coins: (score) => score.coins },
    {
      key: 'stars',
      icon: 'star',
      coins: (score) => score.star_coins,
      count: (score) => times(score.star_coins, tiers[score.tier].per_star),
    },
    {
      key: 'territories',
      icon: 'territory',
      coins: (score) => score.territory_coins,
      count: (score) => times(score.territory_coins, tiers[score.tier].per_territory),
    },
    {
      key: 'resources',
      icon: 'resources',
      coins: (score) => score.resource_coins,
      count: (score) => times(score.resource_coins, tiers[score.tier].per_two_resources),
    },
    {
      key: 'structures',
      icon: 'monument',
      coins: (score) => score.structure_coins,
      count: (score) => score.structure_count,
    },
    { key: 'meander', icon: 'encounter', coins: (score) => score.meander_coins },
    { key: 'bid', icon: 'coins', coins: (score) => -score.bid || 0 },
  ];
  const ROW_TIME = 650;

  const rows = $derived(
    ROWS.filter(({ key }) =>
      key === 'bid'
        ? view.options.auction
        : key !== 'meander' || view.seats.some(({ score }) => score.meander_coins > 0),
    ),
  );
  let ticks = $state(0);
  const shown = $derived(counting && duration(ROW_TIME) > 0 ? ticks : rows.length);
  $effect(() => {
    if (shown >= rows.length) return;
    const timer = setTimeout(() => ticks++, ROW_TIME);
    return () => clearTimeout(timer);
  });
  const won = (seat: number) => shown >= rows.length && winners.includes(seat);

  const small = new MediaQuery('width < 640px');
  /** A column for each seat would leave no room for its name. */
  const bySeat = $derived(small.current && seats.length > 3);
</script>

{#snippet who(seat: number)}
  {const { faction } = $derived(view.seats[seat])}
  <Emblem {faction} size={bySeat ? 1.3 : 1.8} />
  <span class="name">{wordFaction(faction)}</span>
  <span class="name muted" data-layout="shortens">{names[seat]}</span>
{/snippet}

{#snippet cell(seat: number, { key, coins, count }: Row, index: number)}
  {const { score, stars } = $derived(view.seats[seat])}
  <td class={{ won: won(seat), waiting: index >= shown }}>
    <span>
      <b>{coins(score)}</b>{#if count}<small class="muted">({count(score)})</small>{/if}
      {#if key === 'stars' && !bySeat}
        <span class="triumphs">
          {#each stars as triumph, place (place)}
            {const name = $derived(wordTriumph(triumph, view.triumph_track))}
            <span role="img" aria-label={name} {@attach tooltip(() => name)}>
              <Icon name={triumph} size={1} />
            </span>
          {/each}
        </span>
      {/if}
    </span>
  </td>
{/snippet}

{#snippet popularity(seat: number)}
  <td class={['muted', { won: won(seat) }]}>{view.seats[seat].popularity}</td>
{/snippet}

{#snippet total(seat: number)}
  <td class={['total', { won: won(seat) }]}>
    <Counter value={sum(rows.slice(0, shown).map(({ coins }) => coins(view.seats[seat].score)))} />
  </td>
{/snippet}

<table class={{ 'by-seat': bySeat }} data-part="scores" aria-busy={shown < rows.length}>
  {#if bySeat}
    {const headings = $derived([
      { icon: 'popularity', label: t('scythe.good.popularity') },
      ...rows.map(({ key, icon }) => ({ icon, label: t(`scythe.score.${key}`) })),
    ])}
    <caption class="muted" aria-hidden="true">
      {#each headings as { icon, label } (label)}<span><Icon name={icon} /> {label}</span>{/each}
    </caption>
    <thead>
      <tr>
        {#each headings as { icon, label } (label)}
          <th scope="col"><Icon name={icon} /><span class="sr-only">{label}</span></th>
        {/each}
      </tr>
    </thead>
    {#each seats as seat (seat)}
      <tbody>
        <tr data-row="total">
          <th scope="rowgroup" colspan={rows.length} class={{ won: won(seat) }}>
            <span class="who">{@render who(seat)}</span>
          </th>
          {@render total(seat)}
        </tr>
        <tr>
          {@render popularity(seat)}
          {#each rows as row, index (row.key)}{@render cell(seat, row, index)}{/each}
        </tr>
      </tbody>
    {/each}
  {:else}
    <thead>
      <tr>
        <td></td>
        {#each seats as seat (seat)}
          <th scope="col" class={{ won: won(seat) }}>{@render who(seat)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      <tr>
        <th scope="row"><Icon name="popularity" /> {t('scythe.good.popularity')}</th>
        {#each seats as seat (seat)}{@render popularity(seat)}{/each}
      </tr>
      {#each rows as row, index (row.key)}
        <tr data-row={row.key}>
          <th scope="row"><Icon name={row.icon} /> {t(`scythe.score.${row.key}`)}</th>
          {#each seats as seat (seat)}{@render cell(seat, row, index)}{/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr data-row="total">
        <th scope="row">{t('scythe.score.total')}</th>
        {#each seats as seat (seat)}{@render total(seat)}{/each}
      </tr>
    </tfoot>
  {/if}
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
  }
  th,
  td {
    padding: 0.25rem 0.2rem;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  th[scope='row'] {
    font-weight: 400;
    text-align: left;
  }
  .name {
    display: block;
    max-width: 5rem;
    margin: auto;
    overflow: hidden;
    font-size: var(--text-sm);
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name.muted {
    font-weight: 400;
  }
  small {
    margin-left: 0.3em;
  }
  .triumphs {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    line-height: 1;
  }
  td > span {
    transition: opacity var(--slide);
  }
  .waiting > span {
    opacity: 0;
  }
  tfoot tr {
    border-top: 2px solid var(--line-strong);
  }
  .total {
    font-size: var(--text-xl);
    font-weight: 700;
  }
  .won {
    background: rgb(224 179 84 / 0.16);
  }
  .by-seat {
    table-layout: fixed;
  }
  .by-seat :is(th, td) {
    padding: 0.1rem 0;
    line-height: 1.1;
    vertical-align: top;
  }
  .by-seat tr + tr {
    border-top: 0;
  }
  .by-seat small {
    display: block;
    margin: 0;
    font-size: 0.6875rem;
  }
  .who {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-top: 0.15rem;
  }
  .who .name {
    max-width: none;
    margin: 0;
  }
  .who .name:not(.muted) {
    flex: none;
  }
  caption {
    padding-top: var(--space-2);
    caption-side: bottom;
    font-size: var(--text-xs);
    text-align: left;
  }
  caption span {
    display: inline-block;
    margin-right: var(--space-2);
  }
</style>
