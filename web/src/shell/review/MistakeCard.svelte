<!-- @component One mistake: what was played, what was better, and what it cost. -->
<script lang="ts">
  import Analyse from '~icons/lucide/microscope';
  import Again from '~icons/lucide/rotate-ccw';
  import type { Reason } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import { analysisOfStep } from '../study/handover';
  import { attempt } from '../ui/overlays/toast.svelte';
  import type { Replayer } from './replay.svelte';
  import type { Mistake } from './review.svelte';
  import TurnLine from './TurnLine.svelte';
  import { isBlunder, labelOfBetter, wordCost, wordGravity } from './wording';

  const { replayer, mistake }: { replayer: Replayer; mistake: Mistake } = $props();

  const { kit, wording, table } = $derived(replayer);
  const { better } = $derived(mistake);
  const current = $derived(replayer.mistake === mistake);
  const blunder = $derived(isBlunder(mistake));
  const module = $derived(kit.module);
</script>

<li
  class={{ current, blunder }}
  data-testid="mistake"
  data-step={better.index}
  {@attach (card) => {
    if (replayer.featured === mistake) card.scrollIntoView({ block: 'nearest' });
  }}
>
  <button
    class="title"
    aria-current={current}
    onclick={() => attempt(() => replayer.showMistake(mistake))}
  >
    <strong>{replayer.momentOf(mistake)}</strong>
    <span class="grade">{wordGravity(mistake)}</span>
  </button>
  <TurnLine
    label={t('study.review.played')}
    style="played"
    turn={better.played}
    {module}
    {wording}
  />
  <TurnLine label={labelOfBetter(better)} style="better" turn={better.told} {module} {wording} />
  <p class="muted">
    {#if current && better.reason}{module.wordReason(better.reason as Reason, wording)}{/if}
    {wordCost(mistake)}
  </p>
  <div class="buttons">
    <button
      class={['button small', { primary: current }]}
      onclick={() => attempt(() => replayer.tryAgain(mistake))}
    >
      <Again aria-hidden="true" />{t('study.review.again')}
    </button>
    <a class="button small" href={analysisOfStep(table.id, better.index)}>
      <Analyse aria-hidden="true" />{t('study.review.analyse')}
    </a>
  </div>
</li>

<style>
  li {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-raised);
    font-size: var(--text-sm);
  }
  li:hover,
  .current {
    border-color: var(--accent);
  }
  .title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-height: 1.75rem;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    cursor: pointer;
  }
  .grade {
    color: var(--accent);
  }
  .blunder .grade {
    color: var(--cost);
    font-weight: 600;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>
