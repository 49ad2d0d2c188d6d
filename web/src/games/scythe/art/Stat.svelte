<!-- @component How much of something a seat has: an icon and a ticking number. -->
<script lang="ts">
  import { t, tooltip } from '$shell';
  import { tipOfGood } from '../words/tips';
  import Counter from './Counter.svelte';
  import Icon from './Icon.svelte';

  const { good, value }: { good: string; value: number } = $props();
</script>

<span
  class="stat"
  data-stat={good}
  role="img"
  aria-label="{t(`scythe.good.${good}`)}: {value}"
  {@attach tooltip(() => tipOfGood(good))}
>
  <Icon name={good} size={1.15} /><Counter {value} />
</span>

<style>
  .stat {
    display: inline-flex;
    align-items: center;
    gap: 0.2em;
    font-weight: 700;
  }
</style>
