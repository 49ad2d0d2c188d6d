<!-- @component The choice of a piece for the selected conspirator to craft. -->
<script lang="ts">
  import { Dialog, t } from '$shell';
  import Piece from '../art/Piece.svelte';
  import PlayingCard from '../art/PlayingCard.svelte';
  import { parsePiece } from '../model';
  import { getPlay } from '../play/play.svelte';
  import { cardAt, type Spot } from '../play/spots';
  import { cardName, pieceName, piecesOn } from '../words/names';
  import { gardenNotes } from '../words/preview';

  const play = getPlay();
  const offers = $derived(
    play.open
      .filter(({ kind }) => kind === 'craft')
      .map((move) => ({ move, piece: move.action.split(':')[2] })),
  );
  const { components, explanations } = $derived(play.props);
  /** The same conspirator is spent whatever the piece, so any offer tells what it scores. */
  const scores = $derived(
    offers
      .slice(0, 1)
      .flatMap(({ move: { action } }) =>
        explanations[action] ? gardenNotes(action, explanations[action]) : [],
      ),
  );

  const row = (zone: string) => play.slots.map((slot) => `${zone}${slot}`);
  const known = (spots: Spot[]) =>
    spots.flatMap((spot) => {
      const card = cardAt(play.view, spot);
      return card?.value ? [{ spot, value: card.value, pieces: piecesOn(card) }] : [];
    });
  /** The dialog covers the table, so it repeats the cards that the choice depends on. */
  const reminders = $derived({
    wearers: known(row('own.backstage').filter((spot) => spot !== play.selected)),
    targets: known([...row('foe.walls'), ...row('foe.court'), 'foe.hero']),
  });
</script>

<Dialog title={t('voltrine.craft.title')} onclose={() => (play.crafting = false)}>
  <p class="muted">{t('voltrine.craft.help')}</p>
  {#each scores as { text, tone } (text)}<p class={tone}>{text}</p>{/each}
  <div class="reminders">
    {#each Object.entries(reminders).filter(([, cards]) => cards.length) as [name, cards] (name)}
      <figure>
        <figcaption>{t(`voltrine.craft.${name}`)}</figcaption>
        <div
          role="img"
          aria-label={cards.map(({ value }) => cardName(components, value)).join(', ')}
        >
          {#each cards as { spot, value, pieces } (spot)}
            <PlayingCard face={components.cards[value - 1]} {pieces} />
          {/each}
        </div>
      </figure>
    {/each}
  </div>
  {#each ['poison', 'disguise', 'mask'] as kind (kind)}
    <h3>{t(`voltrine.piece.${kind}.name`)}</h3>
    <p>{t(`voltrine.piece.${kind}.help`)}</p>
    <div class="pieces">
      {#each offers.filter(({ piece }) => parsePiece(piece).kind === kind) as { move, piece } (piece)}
        <button
          class={{ hinted: play.hinted?.action === move.action }}
          data-action={move.action}
          aria-label={pieceName(piece)}
          onclick={() => play.choose(move)}
        >
          <Piece {piece} />
        </button>
      {:else}
        <p class="muted">{t('voltrine.craft.none')}</p>
      {/each}
    </div>
  {/each}
</Dialog>

<style>
  h3 {
    margin-top: var(--space-3);
    color: #f3d795;
  }
  p {
    font-size: 0.9375rem;
    line-height: 1.25;
  }
  .good {
    color: #a5e69a;
    font-weight: 700;
  }
  .reminders {
    --w: 2.5rem;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
    margin-top: var(--space-2);
    font-size: var(--text-sm);
  }
  figure div {
    display: flex;
    gap: 6px;
  }
  .pieces {
    --coin: 3.25rem;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    margin-top: var(--space-2);
  }
  button {
    display: flex;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
  }
  button:hover {
    box-shadow: 0 0 12px 2px var(--glow);
  }
</style>
