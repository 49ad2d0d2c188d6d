<!-- @component A guide's illustration: captioned groups of cards, pieces and signs. -->
<script lang="ts">
  import { t } from '$shell';
  import Coin from '../art/Coin.svelte';
  import { ICONS } from '../art/icons';
  import Piece from '../art/Piece.svelte';
  import PlayingCard from '../art/PlayingCard.svelte';
  import type { Components } from '../types';

  /**
   * By the key of its caption, what each group shows. `8` is a card, `8v` a face-down card of one's
   * own, `8,poison+1` an equipped one, `?` a back and `?1,2` a back with its notebook. Any other
   * word is a piece, a coin or a sign.
   */
  const { groups, components }: { groups: Record<string, string>; components: Components } =
    $props();
</script>

<div class="voltrine voltrine-velvet figure">
  {#each Object.entries(groups) as [caption, items] (caption)}
    <figure>
      <div aria-hidden="true">
        {#each items.split(' ') as item, index (index)}
          {#if /^\d/.test(item)}
            {const [card, ...pieces] = $derived(item.split(','))}
            <PlayingCard
              face={components.cards[parseInt(card) - 1]}
              veiled={card.endsWith('v')}
              {pieces}
            />
          {:else if item.startsWith('?')}
            <PlayingCard notebook={item.match(/\d+/g)?.map(Number)} deck={components.cards} />
          {:else if components.pieces.includes(item)}
            <Piece piece={item} />
          {:else if item in ICONS}
            <Coin kind={item as keyof typeof ICONS} />
          {:else}
            <b>{item}</b>
          {/if}
        {/each}
      </div>
      <figcaption>{t(`voltrine.figure.${caption}`)}</figcaption>
    </figure>
  {/each}
</div>

<style>
  .figure {
    --w: min(4.5rem, 16vw);
    --coin: 2.5rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: var(--space-4) var(--space-5);
    padding: var(--space-4) var(--space-2) var(--space-3);
    border-radius: var(--radius-large);
  }
  figure {
    display: grid;
    grid-template-rows: 1fr auto;
    justify-items: center;
    gap: var(--space-2);
  }
  figure div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  b {
    color: var(--accent);
    font-size: var(--text-xl);
  }
  figcaption {
    font-size: var(--text-sm);
    text-align: center;
  }
</style>
