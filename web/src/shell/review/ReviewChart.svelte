<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import LineChart from '../ui/LineChart.svelte';
  import type { Replayer } from './replay.svelte';

  interface Props {
    replayer: Replayer;
    of: 'chances' | 'scores';
    bare?: boolean;
    onpick?: (index: number) => void;
  }
  const { replayer, of, bare = false, onpick }: Props = $props();

  const { wording, kit, counts, review } = $derived(replayer);
  const { points } = $derived(review);
  const marked = $derived(bare ? review.mistakesOf(review.seats[0]) : []);
</script>

{#if points.length > 1}
  <LineChart
    label={t(`review.${of}`, { unit: replayer.unit })}
    xs={points.map(({ index }) => index)}
    series={wording.names.map((name, seat) => ({
      name,
      color: kit.module.seatColor(seat, wording),
      values: points.map((point) => point[of][seat]),
    }))}
    range={of === 'chances' ? [0, 1] : undefined}
    wordY={(value) => (of === 'chances' ? `${Math.round(value * 100)}%` : String(value))}
    ticks={points
      .filter(({ index }, at) => counts[index] !== counts[points[at - 1]?.index])
      .map(({ index }) => ({ x: index, label: String(counts[index]) }))}
    markers={marked.map(({ better }) => ({ x: better.index, label: '' }))}
    cursor={replayer.index}
    height={bare ? 44 : 140}
    {bare}
    {onpick}
  />
{/if}
