<!-- @component A seat's objectives and combat cards, as far as the viewer may know them. -->
<script lang="ts">
  import { t } from '$shell';
  import Icon from '../art/Icon.svelte';
  import { range, type Components, type SeatView } from '../model';
  import type { Play } from '../play/play.svelte';
  import Hand from './Hand.svelte';
  import ObjectiveCard from './ObjectiveCard.svelte';

  const { seat, components, play }: { seat: SeatView; components: Components; play?: Play } =
    $props();
</script>

<div class="secrets">
  <div class="objectives" data-part="objectives">
    {#if seat.objectives}
      {#each seat.objectives as standing (standing.card)}
        {const { card } = $derived(standing)}
        <ObjectiveCard
          {card}
          {components}
          {standing}
          revealed={seat.revealed_objectives.includes(card)}
          {play}
        />
      {/each}
    {:else}
      {#each seat.revealed_objectives as card (card)}<ObjectiveCard
          {card}
          {components}
          revealed
        />{/each}
      {#each range(seat.open_objectives) as index (index)}
        <div class="back"><Icon name="objective" size={2.5} />{t('scythe.objective.secret')}</div>
      {/each}
    {/if}
  </div>
  <Hand {seat} {play} />
</div>

<style>
  .secrets {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 0.35rem;
  }
  .objectives {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.35rem;
  }
  .back {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-2);
    min-height: 7rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: repeating-linear-gradient(45deg, #443a29 0 5px, #3b3223 5px 10px);
    font-size: var(--text-sm);
  }
</style>
