<!-- @component One faction's tracks, mats and stars. -->
<script lang="ts">
  import { Chips, formatList, Stepper, t } from '$shell';
  import { ASSETS, range } from '../model';
  import { wordDeed, wordTriumph } from '../words/names';
  import MatColumns from './MatColumns.svelte';
  import { toggled, type SeatDraft, type SheetProps } from './model';

  const { draft, outline, components, seat, change }: SheetProps = $props();

  const entry = $derived(draft.seats[seat]);
  const known = $derived(outline.seats[seat]);
  const mat = $derived(draft.options.mats[seat]);
  const set = (fields: Partial<SeatDraft>) =>
    change(({ seats }) => Object.assign(seats[seat], fields));
  const wordStar = (triumph: string) => wordTriumph(triumph, outline.triumph_track);
  const tracks: ('power' | 'popularity')[] = $derived(mat ? ['power', 'popularity'] : ['power']);
  const repeated = $derived([
    {
      kind: 'combat',
      slots: known.combat_slots,
      count: entry.combat_stars,
      setCount: (count: number) => set({ combat_stars: count }),
    },
    {
      kind: 'objective',
      slots: known.objective_slots,
      count: entry.revealed.length,
      setCount: setObjectiveStars,
    },
  ]);

  /** An objective that loses its star is in the hand again. */
  function setObjectiveStars(count: number) {
    const back = entry.revealed.slice(count).filter((card) => card !== null);
    const revealed = range(count).map((index) => entry.revealed[index] ?? null);
    set({ revealed, objectives: [...entry.objectives, ...back] });
  }
</script>

<Stepper label={t('scythe.good.coins')} value={entry.coins} onchange={(coins) => set({ coins })} />
{#each tracks as track (track)}
  <Chips
    grid
    label={t(`scythe.good.${track}`)}
    choices={range((components.track_ends[track] ?? 0) + 1)}
    chosen={[entry[track]]}
    onpress={(value) => set({ [track]: value })}
  />
{/each}

{#if mat}
  <MatColumns {mat} {entry} discounts={known.discounts} {components} {set} />
  <Chips
    inline
    label={t('scythe.editor.lastAction')}
    choices={['factory']}
    chosen={entry.section === 'factory' ? ['factory'] : []}
    word={wordDeed}
    onpress={(_, wasOn) => set({ section: wasOn ? null : 'factory' })}
  />
  <Chips
    label={t('scythe.editor.bonuses')}
    choices={ASSETS}
    chosen={known.recruit_bonuses}
    word={(asset) => t(`scythe.good.${asset}`)}
    onpress={(asset) => set({ recruit_bonuses: toggled(entry.recruit_bonuses, asset) })}
  />
{:else}
  <Stepper
    label={t('scythe.editor.thing.marker')}
    value={draft.automa.marker}
    max={outline.last_tracker_space}
    onchange={(marker) => change(({ automa }) => (automa.marker = marker))}
  />
{/if}

{#each repeated as { kind, slots, count, setCount } (kind)}
  {#if slots + count > 0}
    <Chips
      inline={slots < 4}
      label={t(`scythe.editor.thing.${kind}_stars`)}
      choices={range(Math.max(slots, count) + 1)}
      chosen={[count]}
      onpress={setCount}
    />
  {/if}
{/each}
{#if known.claimable.length > 0}
  <Chips
    label={t('scythe.editor.earned')}
    choices={known.claimable}
    chosen={known.stars}
    word={wordStar}
    onpress={(star) => set({ earned: toggled(entry.earned, star) })}
  />
{/if}
<p class="muted" data-testid="stars">
  {t('scythe.editor.stars', {
    count: known.stars.length,
    list: formatList(known.stars.map(wordStar)),
  })}
</p>

{#if outline.triumph_track.some(({ triumph }) => triumph === 'encounters') || entry.encounters > 0}
  <Stepper
    label={t('scythe.editor.thing.encounters')}
    value={entry.encounters}
    onchange={(encounters) => set({ encounters })}
  />
{/if}
{#if draft.options.auction}
  <Stepper
    label={t('scythe.editor.thing.bid')}
    value={entry.bid}
    max={components.max_bid}
    onchange={(bid) => set({ bid })}
  />
{/if}
