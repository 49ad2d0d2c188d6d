<script lang="ts">
  import { optionText, wordValue, type OptionSchema } from '../catalogue/options';
  import Segments from '../ui/Segments.svelte';

  let {
    game,
    option,
    value = $bindable(),
  }: { game: string; option: OptionSchema; value: unknown } = $props();

  const label = $derived(optionText(game, option.name, 'label') ?? option.name);
  const help = $derived(optionText(game, option.name, 'help') ?? option.description);
</script>

<div>
  {#if option.type === 'boolean'}
    <label class="check">
      <input type="checkbox" bind:checked={() => value === true, (on) => (value = on)} />
      <span><strong>{label}</strong><small class="muted">{help}</small></span>
    </label>
  {:else}
    {#if option.enum}
      <Segments
        {label}
        choices={option.enum}
        word={(choice) => wordValue(game, option.name, String(choice))}
        bind:value
      />
    {:else}
      <label class="field">
        <span>{label}</span>
        <input
          class="input"
          type="number"
          required
          min={option.minimum}
          max={option.maximum}
          bind:value
        />
      </label>
    {/if}
    <small class="muted">{help}</small>
  {/if}
</div>

<style>
  strong {
    font-weight: 600;
  }
  small {
    display: block;
    font-size: var(--text-sm);
  }
  div > small {
    margin-top: var(--space-1);
  }
  [type='number'] {
    width: 8rem;
  }
</style>
