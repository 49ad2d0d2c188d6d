<!-- @component A number that ticks to its new value and flashes as it does. -->
<script lang="ts">
  import { Tween } from 'svelte/motion';
  import { duration } from '$shell';

  const { value }: { value: number } = $props();
  const shown = Tween.of(() => value, { duration: () => duration(450) });
</script>

<span class={{ up: shown.current < value, down: shown.current > value }}>
  {Math.round(shown.current)}
</span>

<style>
  span {
    display: inline-block;
    font-variant-numeric: tabular-nums lining-nums;
    transition: scale var(--quick);
  }
  .up {
    color: var(--gain);
    scale: 1.35;
  }
  .down {
    color: var(--cost);
    scale: 1.35;
  }
</style>
