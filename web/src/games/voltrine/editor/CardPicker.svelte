<!-- @component What lies on the chosen place: its value, which way up, and on request all the rest. -->
<script lang="ts">
  import Eraser from '~icons/lucide/eraser';
  import { t, tooltip } from '$shell';
  import { cardName } from '../words/names';
  import CardDialog from './CardDialog.svelte';
  import { cardAt, locate, nameCard, putCard, type CardDraft, type PartProps } from './model';
  import { wordSpot } from './words';

  interface Props extends PartProps {
    spot: string;
    onchoose: (spot: string) => void;
  }
  const { draft, outline, components, change, spot, onchoose }: Props = $props();

  let detailed = $state(false);
  const card = $derived(cardAt(draft, spot));
  const inGardens = $derived(locate(spot).zone === 'cell');
  const set = (fields: Partial<CardDraft>) =>
    change((edited) => card && putCard(edited, spot, { ...card, ...fields }));

  /** Hands and the Gardens are entered in a run, so the choice moves on by itself. */
  function name(value: number | null) {
    const [named, { seat, zone, slot }] = [spot, locate(spot)];
    const isNew = !card?.value;
    change((edited) => nameCard(edited, named, value));
    if (isNew && zone === 'cell' && slot + 1 < draft.gardens.length) onchoose(`cell${slot + 2}`);
    if (isNew && zone === 'hand' && slot + 1 < components.limits.hand)
      onchoose(`${seat}:hand${slot + 2}`);
  }
</script>

<div class="values" role="group" aria-label={wordSpot(spot)}>
  {#each components.cards as { value, group } (value)}
    <button
      class={['button', { spent: outline.left[value - 1] === 0 }]}
      aria-label={cardName(components, value)}
      data-group={group}
      data-value={value}
      data-pick
      onclick={() => name(value)}
      {@attach tooltip(() => cardName(components, value))}
    >
      {value}
    </button>
  {/each}
  <button
    class="button"
    aria-label={t('voltrine.editor.unknown')}
    aria-disabled={inGardens}
    data-value="unknown"
    onclick={() => inGardens || name(null)}
    {@attach tooltip(() => t('voltrine.editor.unknown'))}
  >
    ?
  </button>
  <button
    class="button wide"
    aria-label={t('voltrine.editor.remove')}
    aria-disabled={!card}
    data-value="none"
    onclick={() => change((edited) => putCard(edited, spot, null))}
    {@attach tooltip(() => t('voltrine.editor.remove'))}
  >
    <Eraser aria-hidden="true" />
  </button>
</div>
<div class="facing">
  <span>{wordSpot(spot)}</span>
  <button
    class="button small"
    aria-pressed={card?.up ?? false}
    disabled={!card || inGardens}
    data-testid="face-up"
    onclick={() => set({ up: !card?.up, seen: !card?.up || locate(spot).seat !== draft.viewer })}
  >
    {t('voltrine.editor.faceUp')}
  </button>
  <button
    class="button small"
    disabled={!card || inGardens}
    data-testid="more"
    onclick={() => (detailed = true)}
  >
    {t('voltrine.editor.more')}
  </button>
</div>

{#if detailed && card}
  <CardDialog
    {card}
    {spot}
    {components}
    maxPoison={outline.max_poison}
    {set}
    onclose={() => (detailed = false)}
  />
{/if}

<style>
  .values {
    --control: 2.25rem;
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 1fr));
    gap: 3px;
  }
  .values button {
    padding: 0;
    font: 800 var(--text-lg) var(--font-serif);
    font-variant-numeric: lining-nums;
    touch-action: manipulation;
  }
  .values [data-group] {
    background: var(--deep);
  }
  /* Both of its cards have been placed. */
  .values .spent {
    background: none;
    color: var(--text-muted);
    text-decoration: line-through;
  }
  .wide {
    grid-column: span 2;
  }
  .facing {
    display: flex;
    align-items: center;
    gap: 3px;
    min-height: 2.125rem;
    margin-top: 3px;
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.1;
  }
  span {
    flex: 1;
  }
  [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
