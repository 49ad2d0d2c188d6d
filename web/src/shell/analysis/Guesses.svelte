<!-- @component For a position from the editor: whose knowledge is on the board, and what is only guessed. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import type { Analysis } from './analysis.svelte';

  const { analysis }: { analysis: Analysis } = $props();
  const { now, open, viewer, wording, isWaiting } = $derived(analysis);
  const nameOf = (seat: number | null) => (seat === null ? '' : wording.names[seat]);
  const sentence = $derived(
    open || viewer === null ? 'guessed' : now.seat === viewer ? 'seenAs' : 'guessedFor',
  );
</script>

<div data-testid="guesses">
  <small class="muted">{t(`study.analysis.${sentence}`, { name: nameOf(now.seat) })}</small>
  {#if isWaiting}
    <button class="button small" onclick={() => attempt(() => analysis.guess())}>
      {t('study.analysis.guess', { name: nameOf(now.player) })}
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    line-height: 1.15;
  }
  small {
    flex: 1;
  }
  button {
    flex: 1;
  }
</style>
