<!-- @component What belongs to no faction: the turn, the tiles and the piles. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Chips, Stepper, t } from '$shell';
  import { range } from '../model';
  import { wordTriumph } from '../words/names';
  import CombatCounts from './CombatCounts.svelte';
  import { offered, toggled, withoutOne, type Draft, type SheetProps } from './model';

  const { draft, outline, components, change, seatFields }: SheetProps & { seatFields: Snippet } =
    $props();

  const set = (fields: Partial<Draft>) => change((edited) => Object.assign(edited, fields));
  const solo = $derived(draft.options.automa !== 'none');
  const piles = $derived([
    ['factory_pile', outline.decks.factory_cards],
    ['encounters_seen', outline.decks.encounters],
  ] as const);

  const box = $derived(components.tracks.tiles ?? []);
  /** The box has several tiles of some triumphs. */
  const tiles = $derived(
    box.flatMap(({ triumph, stars }) => range(stars).map((copy) => ({ triumph, copy }))),
  );
  const laid = $derived(
    tiles.filter(
      ({ triumph, copy }) => copy < draft.triumph_tiles.filter((each) => each === triumph).length,
    ),
  );
</script>

{#if draft.options.triumphs === 'tiles'}
  <Chips
    label={t('scythe.editor.triumphTiles')}
    choices={tiles}
    chosen={laid}
    word={({ triumph }) => wordTriumph(triumph, box)}
    onpress={({ triumph }, wasOn) =>
      set({
        triumph_tiles: wasOn
          ? withoutOne(draft.triumph_tiles, triumph)
          : [...draft.triumph_tiles, triumph],
      })}
  />
{/if}
{#if !solo}{@render seatFields()}{/if}
<div>
  <Stepper
    label={t('scythe.editor.thing.round')}
    value={draft.round ?? outline.round}
    min={1}
    max={draft.options.max_rounds}
    onchange={(round) => set({ round })}
  />
  <label class="check">
    <input
      type="checkbox"
      checked={draft.round === null}
      onchange={() => set({ round: draft.round === null ? outline.round : null })}
    />
    {t('scythe.editor.estimate')}
  </label>
</div>
<Chips
  label={t('scythe.editor.tile')}
  choices={components.structure_tiles.map(({ id }) => id)}
  chosen={draft.structure_tile ? [draft.structure_tile] : []}
  word={(tile) => t(`scythe.tile.${tile}`)}
  onpress={(tile, wasOn) => set({ structure_tile: wasOn ? null : tile })}
/>

<p class="muted">{t('scythe.editor.piles')}</p>
<CombatCounts
  label={t('scythe.editor.discards')}
  values={outline.combat_values}
  cards={draft.combat_discards}
  onadd={(card) => set({ combat_discards: [...draft.combat_discards, card] })}
  onremove={(card) => set({ combat_discards: withoutOne(draft.combat_discards, card) })}
/>
{#each piles as [pile, deck] (pile)}
  <Chips
    grid
    label={t(`scythe.editor.pile.${pile}`)}
    choices={offered(deck, draft[pile])}
    chosen={draft[pile]}
    onpress={(card) => set({ [pile]: toggled(draft[pile], card) })}
  />
{/each}
{#if solo}
  <Chips
    grid
    label={t('scythe.editor.pile.automa')}
    choices={outline.decks.automa ?? []}
    chosen={draft.automa.drawn}
    onpress={(card) => change(({ automa }) => (automa.drawn = toggled(automa.drawn, card)))}
  />
{/if}
