<!-- @component A bottom action: its red boxes and their cubes, its gain, and its recruit. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Goods from '../art/Goods.svelte';
  import Icon from '../art/Icon.svelte';
  import { range, type Column, type Components } from '../model';
  import { pick } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { wordAmounts, wordDeed } from '../words/names';
  import { tipOfDeed, withLine } from '../words/tips';
  import type { Holdings } from './holdings';

  interface Props {
    column: Column;
    holdings: Holdings;
    components: Components;
    play?: Play;
  }
  const { column, holdings, components, play }: Props = $props();

  const { top, bottom, slots, coins } = $derived(column);
  const { resource = 'oil', ongoing = {} } = $derived(components.bottom[bottom] ?? {});
  const cubes = $derived(holdings.discounts[bottom] ?? 0);
  const cost = $derived(column.cost - cubes);
  const gain = $derived({ [bottom]: 1, ...(coins > 0 && { coins }) });
  const enlisted = $derived(holdings.recruits.includes(bottom));
  const deed = $derived(wordDeed(bottom));

  const offer = $derived(play?.put('upgrade', bottom) ?? play?.offerIn(top, 'bottom'));
  const label = $derived(
    t('scythe.mat.trade', {
      deed,
      cost: wordAmounts({ [resource]: cost }),
      gain: wordAmounts(gain),
    }),
  );
  const recruit = $derived(
    t('scythe.mat.recruit', { deed, bonus: wordAmounts(ongoing), enlisted }),
  );

  function outcome() {
    if (play?.held?.startsWith('upgrade:')) return play.outcome(`${play.held}:${bottom}`);
    return play?.outcomeIn(top, 'bottom');
  }
</script>

<div class="row">
  <button
    class={['scythe-spot', 'action', { barred: play?.choosingAction && !offer }]}
    data-bottom={bottom}
    {...pick(offer)}
    {@attach tooltip(() => withLine(tipOfDeed(bottom), outcome()))}
  >
    <span class="sr-only">{label}</span>
    <span class="scythe-caption name" aria-hidden="true">{deed}</span>
    <span class="boxes">
      {#each range(column.cost) as box (box)}
        <span class={['box', { slot: box >= column.cost - slots, covered: box >= cost }]}>
          <Icon name={box < cost ? resource : 'cube'} faction={holdings.faction} size={1.1} />
        </span>
      {/each}
    </span>
    <span class="gain" aria-hidden="true">
      <Icon name={bottom} />{#if coins > 0}<Goods amounts={{ coins }} quiet />{/if}
    </span>
  </button>
  <button
    class={['scythe-spot', 'recruit', { enlisted }]}
    aria-label={recruit}
    {...pick(play?.holdPiece(`enlist:${bottom}`, !enlisted))}
    {@attach tooltip(() => ({ text: recruit, rule: 'enlist' }))}
  >
    {#if enlisted}<Icon name={Object.keys(ongoing)[0]} size={1.05} />
    {:else}<Icon name="recruit" faction={holdings.faction} size={1.35} />
      <span class="covered-bonus">
        <Icon name={Object.keys(ongoing)[0]} size={0.9} halo="#fbf3dc" />
      </span>{/if}
  </button>
</div>

<style>
  .row {
    position: relative;
  }
  .action {
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.2rem 0.15rem;
    width: 100%;
    padding: 0.15rem;
    background: rgb(70 52 20 / 0.1);
  }
  .name {
    flex-basis: 100%;
    padding-left: 0.15rem;
    line-height: 1.25rem;
  }
  .boxes {
    display: flex;
    gap: 1px;
  }
  .box,
  .gain {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 1.5em;
    border-radius: 3px;
  }
  .box {
    width: 1.35em;
    background: var(--scythe-red);
  }
  .slot {
    outline: 1.5px dashed #fffaf0;
    outline-offset: -2px;
  }
  .covered {
    background: rgb(163 54 42 / 0.2);
  }
  .gain {
    gap: 0.15em;
    padding: 0 0.2em;
    background: var(--scythe-green);
    color: #fffaf0;
  }
  .barred > :not(.name) {
    filter: saturate(0.6);
  }
  .recruit {
    position: absolute;
    top: -0.1rem;
    right: 0.1rem;
    width: 1.55rem;
    height: 1.55rem;
    border-radius: 50%;
  }
  .covered-bonus {
    position: absolute;
    top: -0.1em;
    left: -0.35em;
    display: flex;
  }
  .enlisted {
    background: var(--scythe-green);
  }
  @container section (width < 10.6rem) {
    .action {
      font-size: 0.85rem;
    }
  }
  @container section (width < 8rem) {
    .action {
      justify-content: start;
      font-size: var(--text-xs);
    }
    .name {
      padding: 0;
      font-family: var(--font-body);
      letter-spacing: 0;
      text-transform: none;
      line-height: 1;
    }
    .boxes {
      flex-basis: 100%;
      min-width: 0;
    }
    .box {
      flex: 0 1 auto;
      min-width: 0;
    }
    .recruit {
      top: auto;
      right: -0.15rem;
      bottom: -0.1rem;
      font-size: var(--text-sm);
    }
  }
</style>
