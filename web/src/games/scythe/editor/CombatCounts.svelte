<!-- @component Combat cards by value: a press on a card adds one. A null value is an unknown card. -->
<script lang="ts" generics="T extends number | null">
  import Minus from '~icons/lucide/minus';
  import { t } from '$shell';
  import CombatCard from '../cards/CombatCard.svelte';

  interface Props {
    label: string;
    values: T[];
    cards: T[];
    onadd: (value: T) => void;
    onremove: (value: T) => void;
  }
  const { label, values, cards, onadd, onremove }: Props = $props();
</script>

<div class="field" role="group" aria-label={label}>
  <span>{label}: {cards.length}</span>
  <div class="values">
    {#each values as value (value)}
      {const name = $derived(t('scythe.card.combat', { value: value ?? 'none' }))}
      {const count = $derived(cards.filter((card) => card === value).length)}
      <div class="value">
        <button
          class="scythe-spot"
          aria-label={t('shell.more', { label: name })}
          data-add={value ?? 'unknown'}
          onclick={() => onadd(value)}
        >
          <CombatCard value={value ?? undefined} />
        </button>
        <b class={{ muted: count === 0 }}>×{count}</b>
        <button
          class="button icon small"
          aria-label={t('shell.fewer', { label: name })}
          aria-disabled={count === 0}
          onclick={() => onremove(value)}
        >
          <Minus aria-hidden="true" />
        </button>
      </div>
    {/each}
  </div>
</div>

<style>
  .values {
    display: flex;
    gap: var(--space-4);
  }
  .value {
    display: grid;
    justify-items: center;
  }
  button {
    touch-action: manipulation;
  }
  .scythe-spot {
    font-size: 1.15rem;
  }
</style>
