<!-- @component A player mat's four columns, in the printed order, to be copied from the real one. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Icon from '../art/Icon.svelte';
  import { byId, range, type Column, type Components } from '../model';
  import { wordDeed, wordMat } from '../words/names';
  import { toggled, type SeatDraft } from './model';

  interface Props {
    mat: string;
    entry: SeatDraft;
    discounts: SeatDraft['discounts'];
    components: Components;
    set: (fields: Partial<SeatDraft>) => void;
  }
  const { mat, entry, discounts, components, set }: Props = $props();

  type Cube = SeatDraft['upgrades'][number];
  const CUBE_OF: Record<string, string> = {
    units: 'move',
    territories: 'produce',
    combat_cards: 'cards',
  };

  const { columns } = $derived(byId(components.mats, mat));
  const cubesOf = ({ top }: Column) =>
    (components.top[top]?.options ?? []).flatMap(({ gain, upgraded }) =>
      upgraded ? [{ gain, upgraded, cube: (CUBE_OF[gain] ?? gain) as Cube }] : [],
    );
</script>

{#snippet toggle(
  label: string,
  on: boolean,
  mark: string,
  onclick: () => void,
  text: string | number,
  glyph?: string,
)}
  <button
    aria-label={label}
    aria-pressed={on}
    data-mark={mark}
    {onclick}
    {@attach tooltip(() => label)}
  >
    {text}{#if glyph}<Icon name={glyph} />{/if}
  </button>
{/snippet}

<div class="paper scythe-print" role="group" aria-label={wordMat(mat)}>
  <span class="scythe-caption">{wordMat(mat)} · {t('scythe.editor.lastAction')}</span>
  {#each columns as { top } (top)}
    <div>
      {@render toggle(
        `${t('scythe.editor.lastAction')}: ${wordDeed(top)}`,
        entry.section === top,
        `section:${top}`,
        () => set({ section: entry.section === top ? null : top }),
        wordDeed(top),
      )}
    </div>
  {/each}

  <span class="scythe-caption">{t('scythe.editor.upgraded')}</span>
  {#each columns as column (column.top)}
    <div>
      {#each cubesOf(column) as { gain, upgraded, cube } (cube)}
        {@render toggle(
          t('scythe.editor.cube', { cube: t(`scythe.cube.${cube}`), count: upgraded }),
          entry.upgrades.includes(cube),
          `cube:${cube}`,
          () => set({ upgrades: toggled(entry.upgrades, cube) }),
          upgraded,
          gain,
        )}
      {/each}
    </div>
  {/each}

  <span class="scythe-caption">{t('scythe.editor.costs')}</span>
  {#each columns as { bottom, cost, slots } (bottom)}
    {const count = $derived(Math.max(slots, discounts[bottom] ?? 0) + 1)}
    <div class="costs" style:--costs={count}>
      <small>{wordDeed(bottom)}</small>
      {#each range(count) as cubes (cubes)}
        {@render toggle(
          t('scythe.editor.cost', { deed: wordDeed(bottom), count: cost - cubes }),
          cubes === discounts[bottom],
          `cost:${bottom}:${cost - cubes}`,
          () => set({ discounts: { ...entry.discounts, [bottom]: cubes } }),
          cost - cubes,
        )}
      {/each}
    </div>
  {/each}

  <span class="scythe-caption">{t('scythe.editor.recruits')}</span>
  {#each columns as { bottom } (bottom)}
    <div>
      {@render toggle(
        t('scythe.editor.recruit', { deed: wordDeed(bottom) }),
        entry.recruits.includes(bottom),
        `recruit:${bottom}`,
        () => set({ recruits: toggled(entry.recruits, bottom) }),
        '',
        'recruit',
      )}
    </div>
  {/each}
</div>

<style>
  .scythe-print {
    display: grid;
    grid-template-columns: repeat(4, minmax(min-content, 1fr));
    gap: 2px var(--space-1);
    padding: 0 var(--space-1) var(--space-1);
  }
  .scythe-caption {
    grid-column: 1 / -1;
    margin-top: var(--space-1);
  }
  div div {
    display: flex;
    align-content: start;
    gap: 1px;
  }
  .costs {
    display: grid;
    grid-template-columns: repeat(var(--costs), minmax(1.5rem, 1fr));
  }
  small {
    grid-column: 1 / -1;
    font-size: var(--text-xs);
    line-height: 1.2;
    text-align: center;
  }
  button {
    display: flex;
    flex: 1 1 1.5rem;
    align-items: center;
    justify-content: center;
    min-height: 2rem;
    padding: 0;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    background: var(--surface-raised);
    font-size: var(--text-sm);
    font-weight: 700;
    touch-action: manipulation;
  }
  [aria-pressed='true'] {
    border-color: #2a2216;
    background: var(--glow);
    box-shadow: inset 0 0 0 2px #2a2216;
  }
</style>
