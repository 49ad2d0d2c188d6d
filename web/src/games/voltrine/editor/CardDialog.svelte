<!-- @component What a card wears, and what is known of it while it lies face down. -->
<script lang="ts">
  import { Chips, Dialog, t } from '$shell';
  import { signed } from '../model';
  import type { Components } from '../types';
  import { range, toggled, type CardDraft } from './model';
  import { wordSpot } from './words';

  interface Props {
    card: CardDraft;
    spot: string;
    components: Components;
    maxPoison: number;
    set: (fields: Partial<CardDraft>) => void;
    onclose: () => void;
  }
  const { card, spot, components, maxPoison, set, onclose }: Props = $props();

  const values = $derived(components.cards.map(({ value }) => value));
  const poisons = $derived(
    range(2 * maxPoison + 1)
      .map((step) => step - maxPoison)
      .filter(Boolean),
  );
</script>

<Dialog title={wordSpot(spot)} {onclose}>
  <div class="stack">
    {#if card.value === null}
      <Chips
        grid
        label={t('voltrine.editor.ruledOut')}
        choices={values}
        chosen={card.ruled_out}
        onpress={(value) => set({ ruled_out: toggled(card.ruled_out, value) })}
      />
    {:else if !card.up}
      <label class="check">
        <input type="checkbox" checked={card.seen} onchange={() => set({ seen: !card.seen })} />
        {t('voltrine.describe.seen')}
      </label>
    {/if}
    <Chips
      grid
      label={t('voltrine.piece.poison.name')}
      choices={poisons}
      chosen={[card.poison]}
      word={signed}
      onpress={(poison, wasOn) => set({ poison: wasOn ? 0 : poison })}
    />
    <Chips
      grid
      label={t('voltrine.piece.disguise.name')}
      choices={values}
      chosen={card.disguise ? [card.disguise] : []}
      onpress={(disguise, wasOn) => set({ disguise: wasOn ? null : disguise })}
    />
    <label class="check">
      <input type="checkbox" checked={card.mask} onchange={() => set({ mask: !card.mask })} />
      {t('voltrine.piece.mask.name')}
    </label>
  </div>
  {#snippet footer()}<button class="button primary" onclick={onclose}>
      {t('voltrine.editor.done')}
    </button>{/snippet}
</Dialog>
