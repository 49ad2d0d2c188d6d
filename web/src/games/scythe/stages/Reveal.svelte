<!-- @component Both sides' dials and cards, turned over together. -->
<script lang="ts">
  import { t } from '$shell';
  import Emblem from '../art/Emblem.svelte';
  import CombatCard from '../cards/CombatCard.svelte';
  import type { EventOf } from '../model';
  import { wordFaction } from '../words/names';
  import Dial from './Dial.svelte';

  interface Props {
    result: EventOf<'combat_result'>;
    factions: string[];
    /** The dial's highest setting. */
    most: number;
  }
  const { result, factions, most }: Props = $props();
  const { attacker, defender, winner } = $derived(result);
</script>

<div class="sides" data-part="reveal">
  {#each [attacker, defender] as { seat, power, cards, total } (seat)}
    <div class={['side', { won: seat === winner }]}>
      <span><Emblem faction={factions[seat]} /> <b>{wordFaction(factions[seat])}</b></span>
      <span class="turned dial" inert><Dial {most} value={power} /></span>
      <span class="turned cards" aria-hidden="true">
        {#each cards as value, index (index)}<CombatCard {value} />{/each}
      </span>
      <span class="late">
        {#if cards.length > 0}{[power, ...cards].join(' + ')} ={/if} <b class="total">{total}</b>
      </span>
    </div>
  {/each}
</div>
<p class="late">
  {t('scythe.combat.winner', {
    who: wordFaction(factions[winner]),
    tie: attacker.total === defender.total,
  })}
</p>

<style>
  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  .side {
    display: grid;
    grid-template-rows: auto auto 1fr auto;
    justify-items: center;
    gap: var(--space-1);
    padding: var(--space-2);
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--surface-raised);
  }
  .won {
    border-color: var(--accent);
    animation: crown 300ms 900ms backwards;
  }
  .dial {
    font-size: 0.7rem;
  }
  @media (width < 900px) and (height < 740px) {
    .dial {
      font-size: 0.5rem;
    }
    .side {
      gap: 0;
      padding: var(--space-1);
    }
  }
  :global(.sideways) .side {
    grid-template: auto auto / repeat(3, auto);
    align-items: center;
  }
  :global(.sideways) .side > :first-child {
    grid-column: 1 / 4;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px;
  }
  .turned {
    animation: turn 600ms 150ms backwards;
  }
  .late {
    animation: appear 300ms 750ms backwards;
  }
  .total {
    font-size: var(--text-2xl);
    line-height: 1;
  }
  p {
    margin: var(--space-2) 0;
    font: 600 var(--text-lg) var(--font-serif);
    text-align: center;
  }
  @keyframes turn {
    from {
      rotate: y 90deg;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes crown {
    from {
      border-color: transparent;
    }
  }
</style>
