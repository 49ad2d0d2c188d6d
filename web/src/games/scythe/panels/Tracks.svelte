<!-- @component What is printed round the map in the box: the tracks, the tile and the decks. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Icon from '../art/Icon.svelte';
  import StructureTile from '../cards/StructureTile.svelte';
  import type { Components, SeatView, View } from '../model';
  import Track from './Track.svelte';
  import Triumphs from './Triumphs.svelte';

  const { view, components, mine }: { view: View; components: Components; mine?: SeatView } =
    $props();

  const markers = (good: 'popularity' | 'power') =>
    view.seats.map((seat) => ({ faction: seat.faction, value: seat[good] }));
  const starAt = (good: string) => view.triumph_track.find(({ triumph }) => triumph === good)?.need;
  const decks = $derived([
    { icon: 'combat_cards', count: view.combat_deck_size, rule: 'combat' },
    { icon: 'factory_card', count: view.factory_pile_size, rule: 'factory' },
    { icon: 'encounter', count: view.encounter_tokens.length, rule: 'encounters' },
  ]);
  const discards = $derived(view.combat_discards.toSorted().join(' ') || 'none');
</script>

<div class="tracks">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scrolling" tabindex="0">
    <div class="decks">
      <span class="scythe-caption round">
        {view.auction ? t('scythe.auction.title') : t('scythe.panel.round', { round: view.round })}
      </span>
      {#each decks as { icon, count, rule } (icon)}
        {const text = $derived(t(`scythe.panel.deck.${rule}`, { count, discards }))}
        <span role="img" aria-label={text} {@attach tooltip(() => ({ text, rule }))}>
          <Icon name={icon} />
          {count}
        </span>
      {/each}
    </div>
    <Track
      good="popularity"
      end={components.track_ends.popularity}
      star={starAt('popularity')}
      markers={markers('popularity')}
      tiers={components.tiers}
    />
    <Track
      good="power"
      end={components.track_ends.power}
      star={starAt('power')}
      markers={markers('power')}
    />
    <Triumphs track={view.triumph_track} name={view.options.triumphs} seats={view.seats} {mine} />
  </div>
  <StructureTile tile={view.structure_tile} {components} count={mine?.score.structure_count} />
</div>

<style>
  /* The tile stays in sight, however long the triumph track is. */
  .tracks {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-1);
    height: 100%;
  }
  .scrolling {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    gap: 0.5rem;
    margin-inline: -0.4rem;
    padding-inline: 0.4rem;
    overflow: hidden auto;
    outline-offset: -3px;
  }
  @media (width >= 900px) and (height < 860px) {
    .scrolling {
      gap: 0.1rem;
    }
  }
  .decks {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    font-size: var(--text-sm);
    font-weight: 700;
  }
  .round {
    flex: 1;
    color: var(--accent);
    font-size: var(--text-md);
  }
</style>
