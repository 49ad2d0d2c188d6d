<!-- @component A top action with its cubes, the structure stored under it and, on Produce, the workers. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Icon from '../art/Icon.svelte';
  import { range, type Column, type Components } from '../model';
  import { pick } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { wordPiece } from '../words/names';
  import { tipOfStructure } from '../words/tips';
  import type { Holdings } from './holdings';
  import TopOption from './TopOption.svelte';

  interface Props {
    column: Column;
    holdings: Holdings;
    components: Components;
    play?: Play;
  }
  const { column, holdings, components, play }: Props = $props();

  /** The name of an option, and of its cube, where it is not the name of its gain. */
  const OPTIONS: Record<string, string> = {
    units: 'move',
    territories: 'produce',
    combat_cards: 'cards',
  };

  const { top, structure } = $derived(column);
  const printed = $derived(components.top[top]);
  const cost = $derived(printed?.cost ?? holdings.produce_cost);
  const built = $derived(Boolean(holdings.structures[structure]));

  /** Each worker's place on the mat, with the cost that leaving it uncovers. */
  const places = $derived.by(() => {
    const bands = printed?.cost_by_workers ?? [];
    const costAt = (count: number) =>
      bands.find(({ min, max }) => min <= count && count <= max)?.cost ?? {};
    const first = bands[0]?.min ?? components.pieces.workers;
    return range(components.pieces.workers - first).map((index) => ({
      stored: first + index >= holdings.workers.length,
      uncovers: Object.keys(costAt(first + index + 1)).find((good) => !costAt(first + index)[good]),
    }));
  });
</script>

<div class="options">
  {#each printed?.options ?? [] as { gain, base, upgraded } (gain)}
    {const option = $derived(OPTIONS[gain] ?? gain)}
    {const moved = $derived(holdings.upgrades.some((cube) => cube === option))}
    {const count = $derived(moved ? (upgraded ?? base) : base)}
    <TopOption
      section={top}
      action="top:{option}"
      {cost}
      gain={{ [gain]: count }}
      caption={t(`scythe.caption.${gain}`, { count })}
      {play}
    >
      {#if upgraded && !moved}
        {const label = $derived(
          t('scythe.mat.cube', { cube: t(`scythe.cube.${option}`), base, upgraded }),
        )}
        <button
          class="scythe-spot cube"
          aria-label={label}
          {...pick(play?.holdPiece(`upgrade:${option}`, true))}
          {@attach tooltip(() => ({ text: label, rule: 'upgrade' }))}
        >
          <Icon name="cube" faction={holdings.faction} size={1.15} />
        </button>
      {/if}
    </TopOption>
  {/each}

  {#if places.length > 0}
    {const label = $derived(
      t('scythe.mat.workers', { count: components.pieces.workers - holdings.workers.length }),
    )}
    <div
      class="workers"
      role="img"
      aria-label={label}
      {@attach tooltip(() => ({ text: label, rule: 'produce' }))}
    >
      {#each places as { stored, uncovers }, index (index)}
        <span class={{ costly: uncovers }}>
          {#if stored}<Icon name="worker" faction={holdings.faction} />
          {:else if uncovers}<Icon name={uncovers} size={1} />{/if}
        </span>
      {/each}
    </div>
  {/if}
</div>

<button
  class={['scythe-spot', 'structure', { built }]}
  aria-label={t('scythe.mat.structure', {
    structure: wordPiece(structure),
    built,
    bonus: t(`scythe.bonus.${structure}`),
  })}
  {...pick(play?.holdPiece(`build:${structure}`, !built))}
  {@attach tooltip(() => tipOfStructure(structure))}
>
  {#if built}
    {t(`scythe.bonus.${structure}`)}
  {:else}
    <Icon name={structure} faction={holdings.faction} size={1.75} /><span class="word">
      {wordPiece(structure)}
    </span>
  {/if}
</button>

<style>
  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  .cube {
    flex: none;
    width: 1.6rem;
    background-color: rgb(59 110 61 / 0.3);
  }
  .workers {
    display: flex;
    gap: 2px;
    height: 1.6rem;
  }
  .workers span {
    display: grid;
    flex: 1;
    place-content: center;
    min-width: 0;
    border-radius: 3px;
    background: rgb(70 52 20 / 0.12);
  }
  .workers .costly {
    background: rgb(163 54 42 / 0.55);
  }
  .structure {
    gap: 0.35rem;
    min-height: 1.5rem;
    font-size: var(--text-xs);
    font-weight: 600;
    text-align: center;
  }
  .built {
    background: rgb(59 110 61 / 0.2);
    color: #1d4a20;
  }
  @container section (width < 8rem) {
    .cube {
      width: 1.15rem;
      font-size: var(--text-xs);
    }
    .cube[data-offer] {
      width: 1.5rem;
    }
    .workers {
      gap: 0;
      height: 1.2rem;
      font-size: var(--text-xs);
    }
    .word {
      display: none;
    }
  }
</style>
