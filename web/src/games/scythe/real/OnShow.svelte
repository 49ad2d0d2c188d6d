<!-- @component What a deal lays out for everyone: the structure tile, drawn triumphs, and warnings. -->
<script lang="ts">
  import { formatList, t } from '$shell';
  import StructureTile from '../cards/StructureTile.svelte';
  import { wordPair, wordTriumph } from '../words/names';
  import type { Deal, Evening } from './evening.svelte';

  const { evening, deal }: { evening: Evening; deal: Deal } = $props();
  const { components } = $derived(evening.props());
  const { tile, options } = $derived(evening.kept);
  const banned = $derived(
    components.banned_pairs.filter(([faction, mat]) =>
      deal.pairs.some((pair) => pair.faction === faction && pair.mat === mat),
    ),
  );
</script>

{#each banned as [faction, mat] (faction)}
  <p class="form-error">{t('scythe.setup.overpowered', { pair: wordPair(faction, mat) })}</p>
{/each}
{#if tile}<StructureTile {tile} {components} />{/if}
{#if options.triumphs === 'tiles'}
  {const drawn = $derived(
    deal.triumphs.map(
      ({ triumph, stars }) => wordTriumph(triumph, deal.triumphs) + (stars > 1 ? ` ×${stars}` : ''),
    ),
  )}
  <p class="muted">{t('scythe.real.triumphs', { list: formatList(drawn) })}</p>
{/if}
