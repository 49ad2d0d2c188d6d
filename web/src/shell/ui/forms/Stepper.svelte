<!-- @component A whole number, to be typed or stepped. -->
<script lang="ts">
  import Minus from '~icons/lucide/minus';
  import Plus from '~icons/lucide/plus';
  import { t } from '../../i18n/i18n.svelte';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    onchange: (value: number) => void;
  }
  const { label, value, min = 0, max = 999, onchange }: Props = $props();
  const id = $props.id();

  const set = (wanted: number) => onchange(Math.min(Math.max(wanted, min), max));
</script>

<div class="stepper">
  <label for={id}>{label}</label>
  <button
    type="button"
    class="button icon"
    aria-label={t('shell.fewer', { label })}
    aria-disabled={value <= min}
    onclick={() => value > min && set(value - 1)}
  >
    <Minus aria-hidden="true" />
  </button>
  <input
    {id}
    class="input"
    type="number"
    inputmode={min < 0 ? undefined : 'numeric'}
    {min}
    {max}
    {value}
    onfocus={({ currentTarget }) => currentTarget.select()}
    oninput={({ currentTarget: { valueAsNumber } }) =>
      Number.isInteger(valueAsNumber) && set(valueAsNumber)}
    onblur={({ currentTarget }) => (currentTarget.valueAsNumber = value)}
  />
  <button
    type="button"
    class="button icon"
    aria-label={t('shell.more', { label })}
    aria-disabled={value >= max}
    onclick={() => value < max && set(value + 1)}
  >
    <Plus aria-hidden="true" />
  </button>
</div>

<style>
  .stepper {
    --control: 2.25rem;
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  label {
    flex: 1;
    font-weight: 600;
    line-height: 1.15;
  }
  input {
    width: 3.25rem;
    padding: 0;
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    appearance: none;
  }
  button {
    touch-action: manipulation;
  }
</style>
