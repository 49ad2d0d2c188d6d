<!-- @component The values that a hidden card can still have, in a column for each predisposition. -->
<script lang="ts">
  import { t } from '$shell';
  import type { CardFace } from '../types';

  interface Props {
    values: number[];
    deck: CardFace[];
    sought?: number | null;
  }
  const { values, deck, sought }: Props = $props();
  const all = $derived(deck.map(({ value }) => value));
  /** Up to this many values ruled out are quicker to read than all those that remain. */
  const FEW = 3;
  const ruledOut = $derived(all.filter((value) => !values.includes(value)));
</script>

{#if sought || ruledOut.length > FEW}
  <span class="notebook">
    {#each all as value (value)}
      {const possible = $derived(values.includes(value))}
      <span class={{ possible, sought: possible && value === sought }}>
        {possible ? value : ''}
      </span>
    {/each}
  </span>
{:else if ruledOut.length}
  <span class="ribbon"><small>{t('voltrine.card.allBut')}</small>{ruledOut.join(' · ')}</span>
{/if}

<style>
  .ribbon {
    position: absolute;
    inset: 26cqw 0 auto;
    padding: 3cqw 0 5cqw;
    border-block: 1px solid #6f5a3a;
    background: #151129;
    color: #ecd9a8;
    font: 700 max(15cqw, 9px) / 1.05 var(--font-body);
    text-align: center;
  }
  small {
    display: block;
    font-size: 0.85em;
    font-weight: 400;
  }
  .notebook {
    position: absolute;
    inset: 8cqw 9cqw max(10cqw, 9px);
    display: grid;
    grid-template: repeat(5, 1fr) / repeat(3, 1fr);
    padding: 2cqw;
    border-radius: 6cqw;
    background: rgb(21 17 41 / 0.93);
    color: #ecd9a8;
    font: 600 max(14cqw, 9px) / 1 var(--font-body);
  }
  .notebook > span {
    display: grid;
    min-height: 0;
    place-content: center;
    border-radius: 4cqw;
  }
  .notebook > :not(.possible)::before {
    width: 12cqw;
    height: 1px;
    background: #a2505c;
    content: '';
    rotate: -35deg;
  }
  .sought {
    background: var(--glow);
    color: var(--ink);
    font-weight: 800;
  }
  /* What is too small to read goes: the card's tooltip still lists the values. */
  @container (width < 36px) {
    .notebook,
    small {
      display: none;
    }
    .ribbon::before {
      display: block;
      content: '≠';
    }
  }
  @container (width < 29px) {
    .ribbon {
      display: none;
    }
  }
</style>
