<!-- @component Both fields and the Gardens. The viewer's side is the near one. -->
<script lang="ts">
  import { t } from '$shell';
  import PlayingCard from '../art/PlayingCard.svelte';
  import { SEAT_COLORS } from '../model';
  import { cardName, piecesOn } from '../words/names';
  import { cardAt, range, type PartProps } from './model';
  import { seatName, wordSpot } from './words';

  interface Props extends PartProps {
    spot: string;
    wrong: string[];
    onchoose: (spot: string) => void;
  }
  const { draft, outline, components, spot, wrong, onchoose }: Props = $props();

  const spotsIn = (prefix: string, count: number) =>
    range(count).map((slot) => `${prefix}${slot + 1}`);
  /** One empty place follows the cards, for the next. */
  const handSize = (seat: number) =>
    Math.min(Math.max(draft.sides[seat].hand.length + 1, 3), outline.hand_places);
</script>

{#snippet zone(name: string, spots: string[], caption = t(`voltrine.zone.${name}`))}
  <div class={['zone', name]} style:--count={spots.length}>
    <small>{caption}</small>
    {#each spots as place (place)}
      {const card = $derived(cardAt(draft, place))}
      <button
        class={{ wrong: wrong.includes(place) }}
        aria-label="{wordSpot(place)}: {card
          ? cardName(components, card.value)
          : t('voltrine.card.none')}"
        aria-pressed={place === spot}
        data-spot={place}
        onclick={() => onchoose(place)}
      >
        {#if card}
          <PlayingCard
            face={card.value ? components.cards[card.value - 1] : null}
            veiled={!card.up}
            eye={card.up ? null : card.seen ? 'open' : 'shut'}
            pieces={piecesOn(card)}
          />
        {/if}
      </button>
    {/each}
  </div>
{/snippet}

{#snippet side(seat: number, near: boolean)}
  {const { court, hero } = $derived(draft.sides[seat])}
  <div class={['side', { near }]} role="group" aria-label={seatName(seat)}>
    <b style:color={SEAT_COLORS[seat]}>
      {t('voltrine.editor.side', { name: seatName(seat), you: near, turn: seat === draft.active })}
    </b>
    {@render zone('hand', spotsIn(`${seat}:hand`, handSize(seat)))}
    {#each ['court', 'walls', 'backstage'] as name (name)}
      {@render zone(name, spotsIn(`${seat}:${name}`, court.length))}
    {/each}
    {#if draft.options.heroes || hero}{@render zone('hero', [`${seat}:hero`])}{/if}
  </div>
{/snippet}

<div class="table">
  {@render side(1 - draft.viewer, false)}
  {@render zone(
    'gardens',
    spotsIn('cell', draft.gardens.length),
    `${t('voltrine.zone.gardens')} · ${t('voltrine.zone.deck')}: ${outline.deck}`,
  )}
  {@render side(draft.viewer, true)}
</div>

<style>
  /* Five rows of cards, and at most nine in a row, fill the box. */
  .table {
    --w: max(1.6rem, min((100cqw - 2.75rem) / 9, (100cqh - 8.25rem) / 7));
    display: grid;
    align-content: space-evenly;
    justify-content: safe center;
    min-height: 100%;
    padding: 2px;
  }
  .side {
    display: grid;
    grid-template: 'name name name' 'hand court hero' 'backstage walls hero' / 1fr auto minmax(
        var(--w),
        auto
      );
    justify-items: start;
    column-gap: var(--space-2);
  }
  .near {
    grid-template-areas: 'backstage walls hero' 'hand court hero' 'name name name';
  }
  b {
    grid-area: name;
    font-size: var(--text-sm);
    line-height: 1.2;
  }
  .zone {
    display: grid;
    grid-template-columns: repeat(var(--count), auto);
    align-content: start;
    gap: 0 3px;
  }
  .hand {
    --fit: calc(min(1, 4 / var(--count)) * var(--w));
    grid-area: hand;
  }
  .hand button {
    --w: max(1.5rem, var(--fit));
  }
  .court {
    grid-area: court;
  }
  .walls {
    grid-area: walls;
  }
  .backstage {
    grid-area: backstage;
  }
  .hero {
    grid-area: hero;
    align-self: center;
  }
  small {
    grid-column: 1 / -1;
    color: var(--text-muted);
    font-size: var(--text-xs);
    line-height: 1.3;
  }
  button {
    width: var(--w);
    aspect-ratio: 5 / 7;
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: rgb(0 0 0 / 0.25);
    box-shadow: inset 0 0 0 1px var(--line-strong);
    touch-action: manipulation;
  }
  .wrong {
    outline: 3px dashed var(--cost);
  }
  [aria-pressed='true'] {
    position: relative;
    z-index: 1;
    box-shadow:
      0 0 0 3px var(--glow),
      0 0 8px 4px var(--glow);
  }
  /* A phone on its side has room for three rows. */
  @container (height < 20rem) and (width > 28rem) {
    .table {
      --w: max(1.6rem, min((100cqw - 6.5rem) / 14, (100cqh - 6rem) / 4.2));
    }
    .side {
      grid-template: 'name name name name name' 'hand backstage walls court hero' / auto auto auto auto auto;
    }
  }
</style>
