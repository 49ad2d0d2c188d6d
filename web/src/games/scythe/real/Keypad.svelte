<!-- @component Digits under the thumb. A phone's own keyboard would cover what is being counted. -->
<script lang="ts">
  import Erase from '~icons/lucide/delete';
  import { t } from '$shell';

  interface Props {
    ondigit: (digit: number) => void;
    onerase: () => void;
    onnext: () => void;
  }
  const { ondigit, onerase, onnext }: Props = $props();

  /** The focus stays on the count. */
  const onpointerdown = (event: Event) => event.preventDefault();
</script>

{#snippet key(digit: number)}
  <button class="button" data-pick {onpointerdown} onclick={() => ondigit(digit)}>{digit}</button>
{/snippet}

<div class="keypad" data-layout="floats" role="group" aria-label={t('scythe.real.keypad')}>
  {#each [1, 2, 3, 4, 5, 6, 7, 8, 9] as digit (digit)}{@render key(digit)}{/each}
  <button class="button" aria-label={t('scythe.real.erase')} {onpointerdown} onclick={onerase}>
    <Erase />
  </button>
  {@render key(0)}
  <button class="button primary" data-pick {onpointerdown} onclick={onnext}>
    {t('scythe.real.next')}
  </button>
</div>

<style>
  .keypad {
    position: sticky;
    inset-block: 0;
    display: grid;
    grid-auto-rows: minmax(2.75rem, 1fr);
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-1);
    max-height: min(18rem, 100dvh - 4.5rem);
    background: var(--bg);
    touch-action: manipulation;
  }
  button {
    padding: 0;
    font-size: var(--text-xl);
  }
  .primary {
    font-size: var(--text-md);
  }
</style>
