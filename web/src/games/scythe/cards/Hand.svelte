<!-- @component A seat's combat cards. They can be picked when one may be spent. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import { range, type SeatView } from '../model';
  import { pick } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { tipOfGood } from '../words/tips';
  import CombatCard from './CombatCard.svelte';

  const { seat, play, seen }: { seat: SeatView; play?: Play; seen?: number[] | null } = $props();
  const cards = $derived(seat.hand ?? range(seat.hand_size).map((place) => seen?.at(place)));
</script>

<div
  class="hand"
  role="group"
  aria-label={t('scythe.good.combat_cards')}
  data-part="hand"
  data-layout="fans"
  {@attach tooltip(() => tipOfGood('combat_cards'))}
>
  {#each cards as value, index (index)}
    <span class="place">
      <button
        class="scythe-spot"
        aria-label={t('scythe.card.combat', { value: value ?? 'none' })}
        {...pick(play?.offer(`discard:${value}`))}
      >
        <CombatCard {value} />
      </button>
    </span>
  {:else}
    <span class="muted">{t('scythe.card.noCards')}</span>
  {/each}
</div>

<style>
  .hand {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 3rem;
  }
  .place {
    display: flex;
    flex: 0 1 2.4rem;
    min-width: 0;
    animation: turn-over var(--slide) ease-out;
  }
  .place:last-child {
    flex-shrink: 0;
  }
  .muted {
    font-size: var(--text-sm);
  }
  @keyframes turn-over {
    from {
      rotate: y 90deg;
    }
  }
</style>
