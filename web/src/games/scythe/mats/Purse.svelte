<!-- @component What a seat has to spend. -->
<script lang="ts">
  import Stat from '../art/Stat.svelte';
  import { RESOURCES, type SeatView } from '../model';

  const { seat }: { seat: SeatView } = $props();
</script>

<span class="purse" data-part="purse">
  {#each ['coins', 'power', 'popularity'] as const as good (good)}<Stat
      {good}
      value={seat[good]}
    />{/each}
  <span class="rule"></span>
  {#each RESOURCES as good (good)}<Stat {good} value={seat.resources[good] ?? 0} />{/each}
</span>

<style>
  .purse {
    display: flex;
    align-items: center;
    gap: clamp(0.35rem, 1vw, 0.9rem);
  }
  .rule {
    height: 1rem;
    border-left: 1px solid var(--line-strong);
  }
</style>
