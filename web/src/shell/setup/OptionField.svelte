<script lang="ts">
  import { optionText, wordValue, type OptionSchema } from '../catalogue/options';
  import { formatList } from '../i18n/i18n.svelte';
  import Segments from '../ui/forms/Segments.svelte';

  interface Props {
    game: string;
    option: OptionSchema;
    value: unknown;
    /** Why a value does not go with the other options. Empty if it does. */
    whyNot: (value: unknown) => string;
  }
  let { game, option, value = $bindable(), whyNot }: Props = $props();

  const label = $derived(optionText(game, option.name, 'label') ?? option.name);
  const help = $derived(optionText(game, option.name, 'help') ?? option.description);
  const barred = $derived(
    (option.type === 'boolean' ? [!value] : (option.enum ?? [])).filter(whyNot),
  );
</script>

{#snippet obstacle()}
  {#if barred.length > 0}
    <small class="obstacle">
      {#if option.enum}{formatList(
          barred.map((each) => wordValue(game, option.name, String(each))),
        )}:{/if}
      {whyNot(barred[0])}
    </small>
  {/if}
{/snippet}

<div>
  {#if option.type === 'boolean'}
    <label class="check">
      <input
        type="checkbox"
        disabled={barred.length > 0}
        bind:checked={() => value === true, (on) => (value = on)}
      />
      <span><strong>{label}</strong><small class="muted">{help}</small>{@render obstacle()}</span>
    </label>
  {:else}
    {#if option.enum}
      <Segments
        {label}
        choices={option.enum}
        word={(choice) => wordValue(game, option.name, String(choice))}
        barred={(choice) => barred.includes(choice as string)}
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
    <small class="muted">{optionText(game, option.name, `about.${value}`) ?? help}</small>
    {@render obstacle()}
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
  .obstacle {
    color: var(--accent);
  }
  .obstacle::first-letter {
    text-transform: uppercase;
  }
  [type='number'] {
    width: 8rem;
  }
</style>
