<!-- @component A row of radio buttons, drawn as one control. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    hideLabel?: boolean;
    choices: readonly T[];
    word: (choice: T) => string;
    value: T;
    barred?: (choice: T) => boolean;
  }
  let { label, hideLabel = false, choices, word, value = $bindable(), barred }: Props = $props();
  const name = $props.id();
</script>

<div class="field" role="radiogroup" aria-labelledby={name}>
  <span id={name} class={{ 'sr-only': hideLabel }}>{label}</span>
  <div class="segments">
    {#each choices as choice (choice)}
      <label>
        <input
          type="radio"
          {name}
          disabled={barred?.(choice)}
          checked={choice === value}
          onchange={() => (value = choice)}
        />
        {word(choice)}
      </label>
    {/each}
  </div>
</div>

<style>
  .segments {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 2px;
    border: 1px solid var(--line-strong);
    border-radius: calc(var(--radius) + 2px);
    background: var(--bg);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-content: center;
    min-height: calc(var(--control) - 6px);
    padding: 0 var(--space-3);
    border-radius: var(--radius);
    font-weight: 600;
    text-align: center;
  }
  @media (max-width: 480px) {
    label {
      padding: 0 var(--space-1);
    }
  }
  label:hover {
    background: var(--surface-raised);
  }
  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }
  label:has(:disabled) {
    background: none;
    opacity: 0.45;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }
  label input[type='radio'] {
    position: absolute;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  label input[type='radio']:disabled {
    cursor: not-allowed;
  }
</style>
