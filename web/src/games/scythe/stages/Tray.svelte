<!-- @component A row of small things to pick from: cargo, resources, amounts, Flags and Traps. -->
<script lang="ts">
  import Swap from '~icons/lucide/arrow-left-right';
  import { t, tooltip } from '$shell';
  import Goods from '../art/Goods.svelte';
  import Icon from '../art/Icon.svelte';
  import { countUnits } from '../map/crowd';
  import { RESOURCES, type Amounts } from '../model';
  import type { March } from '../play/march.svelte';
  import { pick, type Offer } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { produceEverywhere } from '../play/targets';
  import { wordAction } from '../words/actions';
  import { wordAmount, wordAmounts, wordPiece } from '../words/names';
  import CargoPicker from './CargoPicker.svelte';

  const { play, march }: { play: Play; march: March } = $props();

  interface Item {
    offer: Offer | null;
    label: string;
    icon?: string;
    amounts?: Amounts;
    /** Whether the label is written out beside the icon. */
    worded?: boolean;
    /** Whether each press adds one more. */
    adds?: boolean;
    /** Whether it replaces what is in hand. */
    swaps?: boolean;
    /** Takes all that is left of the same at once. */
    bulk?: { offer: Offer | null; count: number } | false;
  }

  const { view, components } = $derived(play.table);
  const task = $derived(play.task);
  const faction = $derived(view.seats[task?.seat ?? 0].faction);
  const item = (action: string, look: Partial<Item>): Item => ({
    offer: play.offer(action),
    label: wordAction(action, play.wording),
    ...look,
  });

  function itemsFor(kind: string | undefined): Item[] {
    const count = task?.amount ?? 0;
    switch (kind) {
      case 'resources':
      case 'spend':
        return RESOURCES.map((icon) => ({
          offer: play.hold(`${kind === 'spend' ? kind : 'gain'}:${icon}`, { atOnce: true }),
          label: t(`scythe.good.${icon}`),
          icon,
          worded: true,
          bulk: kind === 'resources' &&
            play.takesShortcuts &&
            count > 1 && {
              offer: play.hold(`gain:${icon}`, { atOnce: true, inBulk: true }),
              count,
            },
        }));
      case 'produce': {
        const label = t('scythe.tray.everywhere', { count: play.starting('produce').length });
        return [{ offer: produceEverywhere(play), label, worded: true }];
      }
      case 'pay':
      case 'coerce': {
        const press = () => (play.paysSingly = !play.paysSingly);
        const offer = { key: 'singly', held: play.paysSingly, hinted: false, press };
        return count > 1 ? [{ offer, label: t('scythe.tray.singly'), worded: true }] : [];
      }
      case 'amount':
        return play
          .starting('amount')
          .map((action) =>
            item(action, { amounts: { [task?.detail ?? '']: Number(action.split(':')[1]) } }),
          );
      case 'token':
        return [
          item('flag', { icon: 'flag', worded: true }),
          ...components.trap_penalties.map((amounts) =>
            item(`trap:${Object.keys(amounts)[0]}`, { icon: 'trap', amounts }),
          ),
        ];
      case 'rearm':
        return [item('rearm', { icon: 'trap', worded: true })];
      case 'retreat':
        return [item('load:worker', { icon: 'worker', worded: true })];
      case 'transfer':
        return [...play.starting('send'), ...play.starting('load')].map((action) => {
          const [, what] = action.split(':');
          return item(
            action,
            what === 'all' ? { worded: true } : { amounts: { [what]: 1 }, adds: true },
          );
        });
      default:
        return [];
    }
  }

  /** The other units on the hex of the one in hand: on a small map they share one target. */
  function matesOf({ kind: own, hex }: { kind: string; hex: string }): Item[] {
    return ['character', 'mech', 'worker']
      .filter((kind) => kind !== own)
      .map((kind) => {
        const offer = march.pickUp({ kind, hex });
        return {
          offer: offer && { ...offer, key: `instead:${kind}`, shortcut: false, held: undefined },
          label: t('scythe.cargo.instead', { piece: wordPiece(kind) }),
          icon: kind,
          swaps: true,
        };
      });
  }

  const items = $derived(
    (march.unit?.pick ? matesOf(march.unit) : itemsFor(task?.kind)).filter(({ offer }) => offer),
  );
  const loaded = $derived(
    task?.kind === 'transfer'
      ? { ...countUnits(view.turn.moved), ...view.turn.hold?.aboard }
      : task
        ? march.aboard
        : {},
  );
  const loading = $derived(
    march.unit !== null && Object.keys({ ...march.available, ...loaded }).length > 0,
  );
  const subject = $derived(loading ? 'cargo' : march.unit ? 'mates' : task?.kind);
  const title = $derived(
    loading || items.length > 0 ? t(`scythe.tray.${subject === 'coerce' ? 'pay' : subject}`) : '',
  );
  /** Whether the decision is answered on the map, and this only helps. */
  const isAside = $derived(['cargo', 'mates', 'produce', 'pay', 'coerce'].includes(subject ?? ''));
</script>

{#if title}
  <div
    class="tray"
    role="group"
    aria-label={title}
    data-part={isAside ? 'extras' : 'stage'}
    data-layout="floats"
  >
    <span class="scythe-caption">{title}</span>
    {#if Object.keys(loaded).length > 0}
      <span
        class="item"
        {@attach tooltip(() => t('scythe.cargo.aboard', { cargo: wordAmounts(loaded) }))}
      >
        <Goods amounts={loaded} tone="gain" quiet />
      </span>
    {/if}
    {#if loading}<CargoPicker {march} {faction} />{/if}
    {#each items as { offer, label, icon, amounts, worded, adds, swaps, bulk } (label)}
      <span class={['choice', { bulk }]}>
        <button
          class="scythe-spot item"
          aria-label={label}
          {...pick(offer)}
          {@attach (!worded || bulk) && tooltip(label)}
        >
          {#if swaps}<Swap aria-hidden="true" />{/if}
          {#if icon}<Icon name={icon} {faction} size={1.6} halo="#fbf3dc" />{/if}
          {#if adds}+{/if}{#if amounts}<Goods
              {amounts}
              tone={icon ? 'cost' : undefined}
              quiet
            />{/if}
          {#if worded}<span class="word">{label}</span>{/if}
        </button>
        {#if bulk && icon}
          {const all = $derived(wordAmount(icon, bulk.count))}
          <button
            class="scythe-spot item"
            aria-label={all}
            {...pick(bulk.offer)}
            {@attach tooltip(all)}
          >
            ×{bulk.count}
          </button>
        {/if}
      </span>
    {/each}
    {#if loading && Object.keys(march.unguarded).length > 0}
      <p role="status">{t('scythe.cargo.unguarded', { cargo: wordAmounts(march.unguarded) })}</p>
    {/if}
  </div>
{/if}

<style>
  .tray {
    position: absolute;
    inset: 2rem 0 auto;
    z-index: 2;
    width: fit-content;
    min-height: 4.25rem;
    margin: auto;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-2) 0.65rem;
    max-width: calc(100% - 1rem);
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--accent);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-large);
  }
  .item {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: 2.25rem;
    padding: 0 0.4rem;
    font-size: var(--text-sm);
    font-weight: 700;
  }
  .choice {
    display: flex;
    gap: 0.4rem;
  }
  p {
    flex-basis: 100%;
    color: var(--cost);
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1;
    text-align: center;
  }
  :global(.docked) .tray {
    position: static;
    flex: none;
    grid-area: tray;
    gap: 0.45rem 0.55rem;
    width: 100%;
    max-width: none;
    min-height: 0;
    margin: auto 0;
    padding: 0.4rem var(--space-1);
    box-shadow: none;
  }
  :global(.docked) .item {
    min-height: 2rem;
  }
  :global(.phone) .tray:has(.bulk) > .scythe-caption,
  :global(.phone) .bulk .word {
    display: none;
  }
</style>
