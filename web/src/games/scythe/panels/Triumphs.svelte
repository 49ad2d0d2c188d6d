<!-- @component The ways to a star: who has placed one, and how near one seat is. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Emblem from '../art/Emblem.svelte';
  import Icon from '../art/Icon.svelte';
  import type { SeatView, Track, Triumph, View } from '../model';
  import { wordFaction, wordTriumph } from '../words/names';
  import { RULE_OF_TRACK } from '../words/tips';

  interface Props {
    track: Track;
    name?: View['options']['triumphs'];
    seats: SeatView[];
    mine?: SeatView;
  }
  const { track, name = 'standard', seats, mine }: Props = $props();

  const placed = (seat: SeatView, triumph: Triumph) =>
    seat.stars.filter((star) => star === triumph);

  /** What pays a faction although the track has no space for it. */
  const privileges = $derived(
    seats.flatMap(({ faction, stars, open_triumphs }) =>
      [...new Set([...open_triumphs, ...stars])]
        .filter((triumph) => !track.some((space) => space.triumph === triumph))
        .map((triumph) => ({ triumph, need: 1, stars: 1, only: faction })),
    ),
  );
  const rows: (Track[number] & { only?: string })[] = $derived([...track, ...privileges]);

  function describe({ stars, shared_with, when, only }: (typeof rows)[number]): string {
    const lines = [
      only && t('scythe.track.only', { faction: wordFaction(only) }),
      stars > 1 && t('scythe.track.repeats', { stars }),
      shared_with && t('scythe.track.shared', { other: wordTriumph(shared_with, track) }),
      when && t(`scythe.track.${when}`),
      t('scythe.about.star'),
    ];
    return lines.filter(Boolean).join('\n');
  }
</script>

<div data-part="triumphs">
  <span class="scythe-caption title">
    <Icon name="star" size={1.4} />{t('scythe.good.star')}{#if name !== 'standard'}&nbsp;· {t(
        `scythe.option.triumphs.value.${name}`,
      )}{/if}
  </span>
  <ul>
    {#each rows as row, at (row.triumph)}
      {const { triumph, need: each, stars, shared_with, only } = $derived(row)}
      {const shut = $derived(
        mine && !mine.open_triumphs.includes(triumph) && !mine.stars.includes(triumph),
      )}
      {const need = $derived(each * stars)}
      {const have = $derived(mine?.triumph_counts[triumph] ?? 0)}
      <li
        class={{ shut: shut && !only }}
        data-triumph={triumph}
        style:--done="{shut ? 0 : Math.min(have / need, 1) * 100}%"
        {@attach tooltip(() => ({
          title: wordTriumph(triumph, track),
          text: describe(row),
          rule: RULE_OF_TRACK[name],
        }))}
      >
        <Icon name={triumph} size={1.15} />
        <span class="name">
          {#if shared_with && shared_with === rows[at - 1]?.triumph}<i>
              {t('scythe.track.or')}
            </i>{/if}
          {wordTriumph(triumph, track)}
          {#if only}({wordFaction(only)}){/if}
        </span>
        <span class="stars">
          {#each seats as seat (seat.faction)}
            {#each placed(seat, triumph).keys() as index (index)}
              <span role="img" aria-label={wordFaction(seat.faction)}>
                <Emblem faction={seat.faction} size={1.3} />
              </span>
            {/each}
          {/each}
        </span>
        {#if mine && !shut}<span class="muted count">{have}/{need}</span>{/if}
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
  @media (width >= 900px) and (height < 860px) {
    li {
      min-height: 1.15rem;
      line-height: 1.1;
    }
  }
  .name {
    line-height: 1;
  }
  .shut .name {
    color: var(--text-muted);
    text-decoration: line-through;
  }
  i {
    color: var(--accent);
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
