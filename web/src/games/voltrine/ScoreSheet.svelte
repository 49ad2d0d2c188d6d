<!-- @component How the two courts stood at the end. -->
<script lang="ts">
  import { t, type ScoreSheetProps } from '$shell';
  import Candle from './art/Candle.svelte';
  import { ICONS } from './art/icons';
  import PlayingCard from './art/PlayingCard.svelte';
  import { SEAT_COLORS, type Shapes } from './model';
  import { cardName } from './words/names';

  const { view, components, names, result }: ScoreSheetProps<Shapes> = $props();
  const lives = $derived(components.limits.losses);
</script>

<div class="voltrine voltrine-velvet sheet">
  {#each view.sides as side, seat (seat)}
    {const won = $derived(result.winners.includes(seat))}
    {const standing = $derived(side.court.filter((card) => card !== null))}
    <section class={{ won }} style:--seat={SEAT_COLORS[seat]}>
      <span class="wreath"><ICONS.hero aria-hidden="true" /></span>
      <h3>{names[seat]}</h3>
      <div class="candles">
        {#each { length: lives }, index (index)}<Candle lit={index < lives - side.losses} />{/each}
      </div>
      <div
        class="court"
        role="img"
        aria-label={standing.map(({ value }) => cardName(components, value)).join(', ') ||
          t('voltrine.card.none')}
      >
        {#each standing as { value }, index (index)}
          <PlayingCard face={value ? components.cards[value - 1] : null} />
        {:else}
          <span class="vacant"><ICONS.protagonist /></span>
        {/each}
      </div>
      <dl>
        <dt>{t('voltrine.sheet.standing')}</dt>
        <dd>{standing.length}</dd>
        <dt>{t('voltrine.sheet.lost')}</dt>
        <dd>{side.losses}/{lives}</dd>
        <dt>{t('voltrine.sheet.decrees')}</dt>
        <dd>{side.decrees_used.length}</dd>
      </dl>
    </section>
  {/each}
  <p>{t('voltrine.sheet.turns', { count: view.turn })}</p>
</div>

<style>
  .sheet {
    --w: min(3.75rem, 11.5vw);
    --candle: 2.75rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8rem, 40%)), 1fr));
    gap: var(--space-2);
    padding: var(--space-2);
    border: 3px double var(--gilt);
    border-radius: var(--radius-large);
  }
  section {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
    border-radius: var(--radius);
  }
  .won {
    background: radial-gradient(closest-side, rgb(255 200 90 / 0.2), transparent);
  }
  .wreath {
    display: flex;
    color: var(--accent);
    font-size: 2rem;
    visibility: hidden;
  }
  .won .wreath {
    visibility: visible;
    animation: crown 800ms 200ms backwards;
  }
  h3 {
    color: var(--seat);
    font-size: var(--text-xl);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .candles,
  .court {
    display: flex;
    gap: 4px;
  }
  .vacant {
    display: grid;
    place-content: center;
    width: var(--w);
    aspect-ratio: 5 / 7;
    border: 1px dashed var(--line-strong);
    border-radius: 4px;
    color: var(--line-strong);
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 2px var(--space-2);
    width: min(100%, 12rem);
    margin: 0;
    font-size: var(--text-sm);
    line-height: 1.2;
  }
  dd {
    margin: 0;
    font-weight: 700;
    text-align: right;
  }
  p {
    grid-column: 1 / -1;
    color: var(--text-muted);
    text-align: center;
  }
  @keyframes crown {
    from {
      opacity: 0;
      translate: 0 -1.5rem;
    }
  }
</style>
