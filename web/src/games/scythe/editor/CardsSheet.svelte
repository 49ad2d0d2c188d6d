<!-- @component One faction's cards and Traps, each known or only counted. -->
<script lang="ts">
  import { Chips, t } from '$shell';
  import FactoryCard from '../cards/FactoryCard.svelte';
  import ObjectiveCard from '../cards/ObjectiveCard.svelte';
  import { ASSETS } from '../model';
  import { wordPlace } from '../words/names';
  import CombatCounts from './CombatCounts.svelte';
  import { offered, withoutOne, type SeatDraft, type SheetProps } from './model';

  const { draft, outline, components, seat, change }: SheetProps = $props();

  const entry = $derived(draft.seats[seat]);
  const hasMat = $derived(Boolean(draft.options.mats[seat]));
  const objectives = $derived(
    [...entry.objectives, ...entry.revealed].filter((card) => card !== null).sort((a, b) => a - b),
  );
  const set = (fields: Partial<SeatDraft>) =>
    change(({ seats }) => Object.assign(seats[seat], fields));

  /** A card that is named is one of those that were only counted, while there are any. */
  const named = (cards: (number | null)[], card: number | null) => [
    ...(card === null ? cards : withoutOne(cards, null)),
    card,
  ];

  function pressObjective(card: number, wasOn: boolean) {
    if (!wasOn) return set({ objectives: [...entry.objectives, card] });
    const revealed = entry.revealed.map((each) => (each === card ? null : each));
    set({ objectives: withoutOne(entry.objectives, card), revealed });
  }

  function reveal(card: number, on: boolean) {
    if (on)
      set({
        objectives: withoutOne(entry.objectives, card),
        revealed: named(entry.revealed, card),
      });
    else
      set({ objectives: [...entry.objectives, card], revealed: withoutOne(entry.revealed, card) });
  }

  type Trap = SeatDraft['traps'][number];
  const setTrap = (index: number, fields: Partial<Trap>) =>
    change(({ seats }) => Object.assign(seats[seat].traps[index], fields));
  const stateOf = ({ armed, known }: Trap) => (!armed ? 'sprung' : known ? 'rearmed' : 'armed');
</script>

<p class="muted">
  {t(seat === draft.viewer ? 'scythe.editor.ownCards' : 'scythe.editor.otherCards')}
</p>
<CombatCounts
  label={t('scythe.good.combat_cards')}
  values={[...outline.combat_values, null]}
  cards={entry.hand}
  onadd={(card) => set({ hand: named(entry.hand, card) })}
  onremove={(card) => set({ hand: withoutOne(entry.hand, card) })}
/>

{#if hasMat}
  <Chips
    grid
    label={t('scythe.editor.objectives')}
    choices={offered(outline.decks.objectives, objectives)}
    chosen={objectives}
    onpress={pressObjective}
  />
{/if}

<Chips
  grid
  label={t('scythe.editor.factoryCard')}
  choices={[null, ...offered(hasMat ? outline.decks.factory_cards : [], entry.factory_cards)]}
  chosen={entry.factory_cards}
  word={(card) => String(card ?? '?')}
  onpress={(card, wasOn) => set({ factory_cards: wasOn ? [] : [card] })}
/>

<div class="cards">
  {#each objectives as card, index (index)}
    {const revealed = $derived(entry.revealed.includes(card))}
    <div>
      <ObjectiveCard {card} {components} {revealed} />
      <label class="check">
        <input type="checkbox" checked={revealed} onchange={() => reveal(card, !revealed)} />
        {t('scythe.objective.revealed')}
      </label>
    </div>
  {/each}
  {#each entry.factory_cards.filter((card) => card !== null) as card (card)}
    <FactoryCard {card} {components} />
  {/each}
</div>

{#each entry.traps as trap, index (index)}
  <Chips
    label={t('scythe.editor.trapOn', { place: wordPlace(trap.hex, components) })}
    choices={['armed', 'sprung', 'rearmed']}
    chosen={[stateOf(trap)]}
    word={(state) => t(`scythe.editor.trap.${state}`)}
    onpress={(state) => setTrap(index, { armed: state !== 'sprung', known: state !== 'armed' })}
  />
  <Chips
    label={t('scythe.editor.penalty')}
    choices={ASSETS}
    chosen={trap.penalty ? [trap.penalty] : []}
    word={(penalty) => t(`scythe.penalty.${penalty}`)}
    onpress={(penalty, wasOn) => setTrap(index, { penalty: wasOn ? null : penalty })}
  />
{/each}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    align-items: start;
    gap: var(--space-2);
  }
</style>
