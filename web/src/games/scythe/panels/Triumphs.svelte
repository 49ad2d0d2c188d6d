<!-- @component The ways to a star: who has placed one, and how near one seat is. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Emblem from '../art/Emblem.svelte';
  import Icon from '../art/Icon.svelte';
  import type { SeatView, View } from '../model';
  import { wordFaction } from '../words/names';

  interface Props {
    track: View['triumph_track'];
    seats: SeatView[];
    mine?: SeatView;
  }
  const { track, seats, mine }: Props = $props();

  type Triumph = SeatView['stars'][number];
  const placed = (seat: SeatView, triumph: Triumph) =>
    seat.stars.filter((star) => star === triumph);
</script>

<div data-part="triumphs">
  <span class="scythe-caption title"><Icon name="star" size={1.4} />{t('scythe.good.star')}</span>
  <ul>
    {#each track as { triumph, need: each, stars } (triumph)}
      {const need = $derived(each * stars)}
      {const have = $derived(mine?.triumph_counts[triumph] ?? 0)}
      <li
        style:--done="{Math.min(have / need, 1) * 100}%"
        {@attach tooltip(() => ({
          title: t(`scythe.triumph.${triumph}`),
          text: t('scythe.about.star'),
          rule: 'stars',
        }))}
      >
        <Icon name={triumph} size={1.15} />
        <span class="name">{t(`scythe.triumph.${triumph}`)}</span>
        <span class="stars">
          {#each seats as seat (seat.faction)}
            {#each placed(seat, triumph).keys() as index (index)}
              <span role="img" aria-label={wordFaction(seat.faction)}>
                <Emblem faction={seat.faction} size={1.3} />
              </span>
            {/each}
          {/each}
        </span>
        {#if mine}<span class="muted count">{have}/{need}</span>{/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  .title {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    margin-bottom: 0.25rem;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-height: 1.4rem;
    padding: 0 0.3rem;
    background: linear-gradient(90deg, #463b24 var(--done), var(--surface-raised) var(--done));
    font-size: 0.8125rem;
  }
  .name {
    white-space: nowrap;
  }
  .stars {
    display: flex;
    flex: 1;
    justify-content: end;
    min-width: 0;
  }
  .stars span {
    display: flex;
    flex: 0 1 1.15rem;
    min-width: 0;
    animation: place 700ms ease-out;
  }
  .count {
    min-width: 2rem;
    text-align: right;
  }
  @keyframes place {
    from {
      scale: 3;
    }
  }
</style>
