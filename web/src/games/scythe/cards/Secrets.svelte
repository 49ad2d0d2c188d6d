<!-- @component A seat's objectives and combat cards, as far as the viewer may know them. -->
<script lang="ts">
  import { t } from '$shell';
  import Icon from '../art/Icon.svelte';
  import { range, type Components, type ObjectiveView, type SeatView } from '../model';
  import type { Play } from '../play/play.svelte';
  import Hand from './Hand.svelte';
  import ObjectiveCard from './ObjectiveCard.svelte';

  interface Props {
    seat: SeatView;
    components: Components;
    play?: Play;
    /** Cards of a hidden hand that the viewer has seen. */
    seen?: number[] | null;
  }
  const { seat, components, play, seen }: Props = $props();

  /** Two fit side by side. Of more, those that matter most come first. */
  const objectives = $derived.by(() => {
    const urgency = ({ open, met }: ObjectiveView) => (open ? 1 + Number(met) : 0);
    const all = seat.objectives;
    return all && all.length > 2 ? all.toSorted((a, b) => urgency(b) - urgency(a)) : all;
  });
  const many = $derived(
    (objectives?.length ?? seat.revealed_objectives.length + seat.open_objectives) > 2,
  );
</script>

<div class="secrets">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class={['objectives', { many }]} data-part="objectives" tabindex={many ? 0 : undefined}>
    {#if objectives}
      {#each objectives as standing (standing.card)}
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
  <Hand {seat} {play} {seen} />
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
  .many {
    grid-template-columns: none;
    grid-auto-columns: 44%;
    grid-auto-flow: column;
    overflow-x: auto;
    scrollbar-width: thin;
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
