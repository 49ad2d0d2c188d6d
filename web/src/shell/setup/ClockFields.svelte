<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import Segments from '../ui/forms/Segments.svelte';
  import type { ClockPlan } from './plan';

  let { plan = $bindable() }: { plan: ClockPlan } = $props();

  const FIELDS = {
    none: [],
    budget: [
      { name: 'minutes', min: 1, max: 1440 },
      { name: 'increment', min: 0, max: 3600 },
    ],
    days: [{ name: 'days', min: 1, max: 30 }],
  } as const;
</script>

<Segments
  label={t('setup.clock.label')}
  choices={['none', 'budget', 'days'] as const}
  word={(kind) => t(`setup.clock.${kind}`)}
  bind:value={plan.clock}
/>
{#if plan.clock !== 'none'}
  <div>
    {#each FIELDS[plan.clock] as { name, min, max } (name)}
      <label class="field">
        <span>{t(`setup.time.${name}`)}</span>
        <input class="input" type="number" required {min} {max} bind:value={plan[name]} />
      </label>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: var(--space-3);
  }
</style>
