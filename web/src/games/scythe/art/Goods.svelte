<!-- @component Amounts as numbers and icons: on red for a cost, on green for a gain. -->
<script lang="ts">
  import { tooltip } from '$shell';
  import type { Amounts } from '../model';
  import { wordAmount } from '../words/names';
  import Icon from './Icon.svelte';

  interface Props {
    amounts: Amounts;
    tone?: 'cost' | 'gain';
    /** Inside a control that has a tooltip of its own. */
    quiet?: boolean;
  }
  const { amounts, tone, quiet = false }: Props = $props();
</script>

{#each Object.entries(amounts) as [good, count] (good)}
  <span
    class={['good', tone]}
    role="img"
    aria-label={wordAmount(good, count)}
    {@attach !quiet && tooltip(() => wordAmount(good, count))}
  >
    {tone === 'cost' ? '−' : ''}{count}<Icon name={good} />
  </span>
{/each}

<style>
  .good {
    display: inline-flex;
    align-items: center;
    gap: 0.15em;
    font-weight: 700;
    line-height: 1;
  }
  .cost,
  .gain {
    padding: 0.18em 0.25em 0.18em 0.35em;
    border-radius: 4px;
    color: #fffaf0;
  }
  .cost {
    background: var(--scythe-cost);
  }
  .gain {
    background: var(--scythe-green);
  }
</style>
