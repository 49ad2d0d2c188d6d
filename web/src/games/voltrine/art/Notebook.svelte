<!-- @component The values that a hidden card can still have, in a column for each predisposition. -->
<script lang="ts">
  const { values, sought }: { values: number[]; sought?: number | null } = $props();
  const ALL = Array.from({ length: 15 }, (_, index) => index + 1);
</script>

<span class="notebook">
  {#each ALL as value (value)}
    {const possible = $derived(values.includes(value))}
    <span class={{ possible, sought: possible && value === sought }}>{possible ? value : ''}</span>
  {/each}
</span>

<style>
  .notebook {
    position: absolute;
    inset: 10cqw 9cqw;
    display: grid;
    grid-template: repeat(5, 1fr) / repeat(3, 1fr);
    padding: 2cqw;
    border-radius: 6cqw;
    background: rgb(21 17 41 / 0.86);
    color: #ecd9a8;
    font: 600 max(14cqw, 9px) / 1 var(--font-body);
  }
  .notebook > span {
    display: grid;
    min-height: 0;
    place-content: center;
    border-radius: 4cqw;
  }
  .notebook > :not(.possible)::before {
    width: 12cqw;
    height: 1px;
    background: #a2505c;
    content: '';
    rotate: -35deg;
  }
  .sought {
    background: var(--glow);
    color: var(--ink);
    font-weight: 800;
  }
</style>
