<!-- @component Small buttons that are each on or off. Whoever renders them says what a press does. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    choices: readonly T[];
    chosen: readonly T[];
    word?: (choice: T) => string;
    /** Equal cells, for numbers. */
    grid?: boolean;
    /** One line, with the label at its start. */
    inline?: boolean;
    onpress: (choice: T, wasOn: boolean) => void;
  }
  const { label, choices, chosen, word = String, grid, inline, onpress }: Props = $props();
  const id = $props.id();
</script>

<div class={['field', { inline }]} role="group" aria-labelledby={id}>
  <span {id}>{label}</span>
  <div class={['chips', { grid }]}>
    {#each choices as choice (choice)}
      {const on = $derived(chosen.includes(choice))}
      <button type="button" aria-pressed={on} onclick={() => onpress(choice, on)}>
        {word(choice)}
      </button>
    {/each}
  </div>
</div>

<style>
  .field > span {
    line-height: 1.15;
  }
  .inline {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(1.9rem, 1fr));
  }
  button {
    min-width: 2.25rem;
    min-height: 2.125rem;
    padding: 0 var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface-raised);
    color: var(--text);
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.1;
    touch-action: manipulation;
  }
  button::first-letter {
    text-transform: uppercase;
  }
  .grid button {
    min-width: 0;
    padding: 0;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
