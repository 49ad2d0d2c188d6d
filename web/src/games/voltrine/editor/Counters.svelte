<!-- @component All that is not a card: the turn, and each side's counters, decrees and workshop. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import X from '~icons/lucide/x';
  import { Chips, Stepper, t } from '$shell';
  import { DECREES, SEAT_COLORS, type ActionType } from '../model';
  import { pieceName } from '../words/names';
  import { range, toggled, type Draft, type PartProps, type SideDraft } from './model';
  import { seatName } from './words';

  const { draft, outline, components, change, seatFields }: PartProps & { seatFields: Snippet } =
    $props();

  const TYPES: ActionType[] = ['draw', 'deploy', 'redeploy', 'reorder', 'conspire', 'hero'];

  const { limits } = $derived(components);
  const counters = $derived([
    ['losses', limits.losses] as const,
    ['bonus', limits.bonus] as const,
    ['tokens', limits.tokens] as const,
    ...(draft.options.heroes ? [['heroes_fielded', limits.heroes] as const] : []),
  ]);
  const set = (fields: Partial<Draft>) => change((edited) => Object.assign(edited, fields));
  const setSide = (seat: number, fields: Partial<SideDraft>) =>
    change(({ sides }) => Object.assign(sides[seat], fields));

  function craft(seat: number, menu: HTMLSelectElement) {
    setSide(seat, { reserve: [...draft.sides[seat].reserve, menu.value] });
    menu.value = '';
  }
</script>

{@render seatFields()}

{#each [draft.viewer, 1 - draft.viewer] as seat (seat)}
  {const side = $derived({ ...draft.sides[seat], heroes_fielded: outline.heroes_fielded[seat] })}
  <div class="side" role="group" aria-label={seatName(seat)}>
    <h2 style:color={SEAT_COLORS[seat]}>{seatName(seat)}</h2>
    {#each counters as [counter, limit] (counter)}
      <Chips
        inline
        label={t(`voltrine.editor.thing.${counter}`)}
        choices={range(limit + 1)}
        chosen={[side[counter]]}
        onpress={(count) => setSide(seat, { [counter]: count })}
      />
    {/each}
    <Chips
      label={t('voltrine.editor.decrees')}
      choices={DECREES}
      chosen={side.decrees_used}
      word={(decree) => t(`voltrine.decree.${decree}.name`)}
      onpress={(decree) => setSide(seat, { decrees_used: toggled(side.decrees_used, decree) })}
    />
    <div class="button-row">
      <select
        class="input"
        aria-label={t('voltrine.editor.craft')}
        onchange={({ currentTarget }) => craft(seat, currentTarget)}
      >
        <option value="">{t('voltrine.editor.craft')}</option>
        {#each components.pieces as piece (piece)}<option value={piece}>
            {pieceName(piece)}
          </option>{/each}
      </select>
      {#each side.reserve as piece, index (index)}
        <button
          class="button small"
          aria-label={t('shell.fewer', { label: pieceName(piece) })}
          onclick={() => setSide(seat, { reserve: side.reserve.toSpliced(index, 1) })}
        >
          {pieceName(piece)}<X aria-hidden="true" />
        </button>
      {/each}
    </div>
  </div>
{/each}

<div class="side">
  <h2>{t('voltrine.editor.thisTurn')}</h2>
  <Stepper
    label={t('voltrine.editor.thing.turn')}
    value={draft.turn}
    min={1}
    max={draft.options.max_turns}
    onchange={(turn) => set({ turn })}
  />
  <label class="check">
    <input
      type="checkbox"
      checked={!draft.main_action}
      onchange={() => set({ main_action: !draft.main_action })}
    />
    {t('voltrine.editor.mainSpent')}
  </label>
  <Chips
    label={t('voltrine.editor.used')}
    choices={TYPES}
    chosen={draft.used}
    word={(type) => t(`voltrine.type.${type}.name`)}
    onpress={(type) => set({ used: toggled(draft.used, type) })}
  />
</div>

<style>
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  h2 {
    font-size: var(--text-lg);
  }
</style>
