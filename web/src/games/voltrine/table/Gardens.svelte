<!-- @component The deck, and the nine cells of the Gardens. -->
<script lang="ts">
  import { t } from '$shell';
  import { ICONS } from '../art/icons';
  import PlayingCard from '../art/PlayingCard.svelte';
  import { getPlay } from '../play/play.svelte';
  import { describeFace } from '../words/describe';
  import { cardName } from '../words/names';
  import SpotButton from './SpotButton.svelte';
  import Zone from './Zone.svelte';

  const play = getPlay();
  const { view, components } = $derived(play.props);
  const title = $derived(t('voltrine.zone.gardens'));
  const deck = $derived({
    title: t('voltrine.zone.deck'),
    text: t('voltrine.zoneHelp.deck', { count: view.deck }),
    rule: 'draw',
  });
  /** A discard, or a move that is hinted at, goes to the Gardens wherever in them it lands. */
  const discarding = $derived(
    play.moveTo('gardens')?.kind === 'discard' || play.hintedSpot === 'gardens',
  );
</script>

<div class="commons">
  <div class={['deck', { bare: !view.deck }]} data-part="deck">
    <SpotButton spot="deck" tip={deck}><PlayingCard /></SpotButton>
    <span aria-hidden="true">{deck.title} <b>{view.deck}</b></span>
  </div>
  <div class="grounds">
    <Zone part="gardens" {title}>
      <SpotButton
        spot="gardens"
        shape="area"
        tip={{ title, text: t('voltrine.zoneHelp.gardens'), rule: 'gardens' }}
      />
      <div class={['cells', { discarding }]}>
        {#each view.gardens as value, index (index)}
          {#if value}
            <SpotButton
              spot="cell{index + 1}"
              tip={{
                title: `${title}: ${cardName(components, value)}`,
                text: describeFace(components, value),
                rule: 'gardens',
              }}
            >
              <PlayingCard face={components.cards[value - 1]} />
            </SpotButton>
          {:else}
            <span class="bed"><ICONS.gardens aria-hidden="true" /></span>
          {/if}
        {/each}
      </div>
    </Zone>
  </div>
</div>

<style>
  .commons {
    display: flex;
    grid-area: commons;
    align-items: center;
    justify-content: space-evenly;
    gap: var(--gap);
    min-width: 0;
  }
  .deck {
    --w: var(--deck-w);
    display: grid;
    justify-items: center;
    gap: 0.5em;
    text-align: center;
    color: #e9cd8e;
    font: 700 clamp(0.625rem, var(--w) * 0.14, 0.8125rem) var(--font-display);
  }
  .deck :global(.card) {
    border-radius: 7%;
    box-shadow:
      2px 2px 0 #6f5a3a,
      3px 3px 0 #151129,
      5px 5px 0 #6f5a3a,
      6px 8px 10px #000;
  }
  .bare :global(.card) {
    box-shadow: none;
    opacity: 0.25;
  }
  b {
    color: var(--text);
    font-family: var(--font-body);
    font-size: 1.2em;
  }
  .grounds > :global(.zone) {
    border-color: rgb(140 200 130 / 0.4);
    background: radial-gradient(rgb(36 78 48 / 0.75), rgb(12 32 22 / 0.85));
  }
  .cells {
    --w: var(--cell-w);
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: var(--gap);
    pointer-events: none;
  }
  .cells:not(.discarding) > :global(button) {
    pointer-events: auto;
  }
  .bed {
    display: grid;
    place-content: center;
    width: var(--w);
    aspect-ratio: 5 / 7;
    border: 1px solid rgb(140 200 130 / 0.16);
    border-radius: calc(var(--w) * 0.08);
    color: rgb(160 215 150 / 0.17);
    font-size: calc(var(--w) * 0.45);
  }
  @container small (width) {
    @container room (height < 446px) {
      .commons {
        flex-direction: column;
      }
      .deck {
        display: flex;
        align-items: center;
        gap: 8px;
        font-size: 0.5625rem;
      }
      .deck b {
        display: block;
      }
      .cells {
        gap: 2px;
      }
    }
  }
</style>
