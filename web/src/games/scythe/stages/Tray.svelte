<!-- @component A row of small things to pick from: cargo, resources, amounts, Flags and Traps. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import Goods from '../art/Goods.svelte';
  import Icon from '../art/Icon.svelte';
  import { countUnits } from '../map/crowd';
  import { RESOURCES, type Amounts } from '../model';
  import type { March } from '../play/march.svelte';
  import { pick, type Offer } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { wordAction } from '../words/actions';
  import { wordAmounts } from '../words/names';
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
    switch (kind) {
      case 'resources':
      case 'spend':
        return RESOURCES.map((icon) => ({
          offer: play.hold(`${kind === 'spend' ? kind : 'gain'}:${icon}`, { atOnce: true }),
          label: t(`scythe.good.${icon}`),
          icon,
          worded: true,
        }));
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

  const items = $derived(itemsFor(task?.kind).filter(({ offer }) => offer));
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
  const title = $derived(
    loading || items.length > 0 ? t(`scythe.tray.${loading ? 'cargo' : task?.kind}`) : '',
  );
</script>

{#if title}
  <div class="tray" role="group" aria-label={title} data-part={loading ? 'cargo' : 'stage'}>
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
    {#each items as { offer, label, icon, amounts, worded, adds } (label)}
      <button
        class="scythe-spot item"
        aria-label={label}
        {...pick(offer)}
        {@attach !worded && tooltip(label)}
      >
        {#if icon}<Icon name={icon} {faction} size={1.6} halo="#fbf3dc" />{/if}
        {#if adds}+{/if}{#if amounts}<Goods {amounts} tone={icon ? 'cost' : undefined} quiet />{/if}
        {#if worded}{label}{/if}
      </button>
    {/each}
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
  @media (width < 900px) {
    .tray {
      position: static;
      width: 100%;
      max-width: none;
      min-height: 0;
      margin: 0;
      padding-inline: var(--space-2);
      box-shadow: none;
    }
  }
</style>
