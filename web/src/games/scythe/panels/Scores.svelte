<!-- @component Seats' scores, row by row. With `counting`, the rows turn up one after another. -->
<script lang="ts">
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
</script>

<table class={{ many: seats.length > 3 }} data-part="scores" aria-busy={shown < rows.length}>
  <thead>
    <tr>
      <td></td>
      {#each seats as seat (seat)}
        {const { faction } = $derived(view.seats[seat])}
        <th scope="col" class={{ won: won(seat) }}>
          <Emblem {faction} size={1.8} />
          <span class="name">{wordFaction(faction)}</span><span class="name muted">
            {names[seat]}
          </span>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    <tr>
      <th scope="row">
        <Icon name="popularity" /> <span class="label">{t('scythe.good.popularity')}</span>
      </th>
      {#each seats as seat (seat)}<td class={['muted', { won: won(seat) }]}>
          {view.seats[seat].popularity}
        </td>{/each}
    </tr>
    {#each rows as { key, icon, coins, count }, index (key)}
      <tr class={{ waiting: index >= shown }} data-row={key}>
        <th scope="row">
          <Icon name={icon} /> <span class="label">{t(`scythe.score.${key}`)}</span>
        </th>
        {#each seats as seat (seat)}
          {const { score } = $derived(view.seats[seat])}
          <td class={{ won: won(seat) }}>
            <span>
              <b>{coins(score)}</b>{#if count}<small class="muted">({count(score)})</small>{/if}
              {#if key === 'stars'}
                <span class="triumphs">
                  {#each view.seats[seat].stars as triumph, place (place)}
                    {const name = $derived(wordTriumph(triumph, view.triumph_track))}
                    <span role="img" aria-label={name} {@attach tooltip(() => name)}>
                      <Icon name={triumph} size={1} />
                    </span>
                  {/each}
                </span>
              {/if}
            </span>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr data-row="total">
      <th scope="row">{t('scythe.score.total')}</th>
      {#each seats as seat (seat)}
        <td class={{ won: won(seat) }}>
          <Counter
            value={sum(rows.slice(0, shown).map(({ coins }) => coins(view.seats[seat].score)))}
          />
        </td>
      {/each}
    </tr>
  </tfoot>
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
    max-width: 6rem;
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
  .waiting td > span {
    opacity: 0;
  }
  tfoot tr {
    border-top: 2px solid var(--line-strong);
  }
  tfoot td {
    font-size: var(--text-xl);
    font-weight: 700;
  }
  .won {
    background: rgb(224 179 84 / 0.16);
  }
  @media (width < 600px) {
    .many :is(.name, .label) {
      position: absolute;
      clip-path: inset(50%);
    }
    .many small {
      display: block;
      margin: 0;
      line-height: 1;
    }
  }
</style>
