<!-- @component One player's cards and workshop, as cells of the field's grid. -->
<script lang="ts">
  import { t } from '$shell';
  import { getPlay } from '../play/play.svelte';
  import { seatOf, sideOf, type Half } from '../play/spots';
  import Slot from './Slot.svelte';
  import Workshop from './Workshop.svelte';
  import Zone from './Zone.svelte';

  const { half }: { half: Half } = $props();
  const play = getPlay();
  const side = $derived(sideOf(play.view, half));
  const { limits } = $derived(play.props.components);
  const owner = $derived(play.props.names[seatOf(play.view, half)]);
</script>

<Zone part="{half}-hand" title={t('voltrine.zone.hand')} {owner}>
  <div class="fan">
    <div class="cards" style:--others={side.hand.length - 1} data-layout="fans">
      {#each side.hand.keys() as index (index)}
        <div class="held"><Slot spot="{half}.hand{index + 1}" /></div>
      {/each}
    </div>
  </div>
</Zone>
{#each ['court', 'walls', 'backstage'] as const as zone (zone)}
  <Zone part="{half}-{zone}" title={t(`voltrine.zone.${zone}`)} {owner}>
    {#each side[zone].keys() as index (index)}<Slot spot="{half}.{zone}{index + 1}" />{/each}
  </Zone>
{/each}
{#if play.view.options.heroes}
  <Zone
    part="{half}-hero"
    title="{t('voltrine.zone.hero')} {side.heroes_fielded}/{limits.heroes}"
    {owner}
  >
    <Slot spot="{half}.hero" />
  </Zone>
{/if}
<Workshop {half} {owner} />

<style>
  .fan {
    --held-w: var(--w);
    width: 100%;
    height: calc(var(--w) * 1.4);
    container-type: inline-size;
  }
  .cards {
    /* Every card keeps 24 px for a finger, and shrinks if it must. */
    --w: min(var(--held-w), max(24px, 100cqw - var(--others) * 24px));
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
  }
  /* Cards overlap only as far as they must, and each keeps its index in sight. */
  .held {
    flex: 0 1 calc(var(--w) + var(--gap));
    min-width: 0;
  }
  .held:last-child {
    flex: 0 0 var(--w);
  }
  @container narrow (width) {
    .fan {
      flex: none;
      width: calc(100% + 4px);
    }
  }
</style>
