<!-- @component A set of printed components, side by side. -->
<script lang="ts" module>
  export type Shown =
    | 'mats'
    | 'factory'
    | 'encounters'
    | 'objectives'
    | 'tiles'
    | 'structures'
    | 'stars'
    | 'popularity'
    | 'combat';
</script>

<script lang="ts">
  import { t } from '$shell';
  import Icon from '../art/Icon.svelte';
  import EncounterCard from '../cards/EncounterCard.svelte';
  import FactoryCard from '../cards/FactoryCard.svelte';
  import ObjectiveCard from '../cards/ObjectiveCard.svelte';
  import StructureTile from '../cards/StructureTile.svelte';
  import { untouched } from '../mats/holdings';
  import PlayerMat from '../mats/PlayerMat.svelte';
  import type { Components, EventOf, View } from '../model';
  import Track from '../panels/Track.svelte';
  import Triumphs from '../panels/Triumphs.svelte';
  import Reveal from '../stages/Reveal.svelte';
  import Goods from '../art/Goods.svelte';
  import { wordPiece } from '../words/names';

  interface Props {
    components: Components;
    shown: Shown;
    /** How many of the set; all of it unless given. */
    count?: number;
    /** Of a mat, only the column with this action. */
    only?: string;
    track?: View['options']['triumphs'];
  }
  const { components, shown, count, only, track = 'standard' }: Props = $props();

  const COMBAT: EventOf<'combat_result'> = {
    kind: 'combat_result',
    hex: 'E4',
    attacker: { seat: 0, power: 3, cards: [4], total: 7 },
    defender: { seat: 1, power: 2, cards: [2, 3], total: 7 },
    winner: 0,
  };
  const MARKERS = [
    { faction: 'saxony', value: 4 },
    { faction: 'nordic', value: 9 },
    { faction: 'polania', value: 14 },
  ];
</script>

<div class={['gallery', shown, { column: only }]}>
  {#if shown === 'mats'}
    {#each components.mats.slice(0, count) as { id, coins, popularity } (id)}
      <PlayerMat mat={id} holdings={untouched(count ? 'nordic' : null)} {components} {only}>
        {#if !count}<span>
            <Goods amounts={{ coins }} />
            <Goods amounts={{ popularity }} />
          </span>{/if}
      </PlayerMat>
    {/each}
  {:else if shown === 'factory'}
    {#each components.factory_cards.slice(0, count) as { number } (number)}<FactoryCard
        card={number}
        {components}
      />{/each}
  {:else if shown === 'encounters'}
    {#each components.encounters.slice(0, count) as { number } (number)}<EncounterCard
        card={number}
        {components}
      />{/each}
  {:else if shown === 'objectives'}
    {#each components.objectives.slice(0, count) as { number } (number)}<ObjectiveCard
        card={number}
        {components}
      />{/each}
  {:else if shown === 'tiles'}
    {#each components.structure_tiles as { id } (id)}<StructureTile tile={id} {components} />{/each}
  {:else if shown === 'structures'}
    {#each components.mats[0].columns as { structure } (structure)}
      <p class="paper scythe-print">
        <Icon name={structure} faction="nordic" size={3} />
        <span><b>{wordPiece(structure)}.</b> {t(`scythe.about.${structure}`)}</span>
      </p>
    {/each}
  {:else if shown === 'stars'}
    <Triumphs track={components.tracks[track]} name={track} seats={[]} />
  {:else if shown === 'popularity'}
    <Track
      good="popularity"
      end={components.track_ends.popularity}
      star={components.standard_track.find(({ triumph }) => triumph === 'popularity')?.need}
      markers={MARKERS}
      tiers={components.tiers}
    />
  {:else}
    <div>
      <Reveal most={components.max_dial} result={COMBAT} factions={['rusviet', 'nordic']} />
    </div>
  {/if}
</div>

<style>
  .gallery {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--width, 100%), 100%), 1fr));
    gap: var(--space-3);
  }
  .factory,
  .objectives {
    --width: 8.75rem;
  }
  .encounters,
  .tiles,
  .structures {
    --width: 17rem;
  }
  .stars,
  .popularity,
  .combat {
    max-width: 26rem;
    margin: auto;
  }
  .column {
    max-width: 14rem;
    margin: auto;
  }
  p {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2);
    font-size: var(--text-sm);
    line-height: 1.25;
  }
</style>
