<!-- @component The latest problem, or else whose knowledge the analysis will start from. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import Alert from '~icons/lucide/triangle-alert';
  import { wordError } from '../api/client';
  import { t } from '../i18n/i18n.svelte';
  import type { Desk, Finding } from './desk.svelte';

  interface Props {
    desk: Desk;
    onseek: (finding: Finding) => void;
    onlist: () => void;
  }
  const { desk, onseek, onlist }: Props = $props();
  const { module, drafting, failure } = $derived(desk);
  const { problems, notes, draft } = $derived(desk.now);
</script>

<footer class={{ wrong: failure || problems.length > 0 }}>
  {#if failure || problems.length > 0}<Alert aria-hidden="true" />
  {:else}<Check aria-hidden="true" />{/if}
  <p role="status" data-testid="status">
    {#if failure}
      {t('study.editor.unchecked', { cause: wordError(failure) })}
    {:else if problems.length > 0}
      <button onclick={() => onseek(problems[0])}>
        {module.wordFinding(problems[0], drafting)}
      </button>
    {:else}
      {t('study.editor.possible', { name: module.seatName(draft.viewer, drafting) })}
    {/if}
  </p>
  {#if problems.length > 1}
    <button class="button small" onclick={onlist}>
      {t('study.editor.moreProblems', { count: problems.length - 1 })}
    </button>
  {:else if notes.length > 0}
    <button class="button small" onclick={onlist}>
      {t('study.editor.notes', { count: notes.length })}
    </button>
  {/if}
</footer>

<style>
  footer {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2.25rem;
    padding: 0 2px 0 var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--gain);
    font-size: var(--text-sm);
    line-height: 1.15;
  }
  /* Room for the longest sentence, or the board would move under the finger as they come and go. */
  @media (width < 560px) {
    footer {
      min-height: 3.25rem;
    }
  }
  footer > :global(:not(p)) {
    flex: none;
  }
  p {
    flex: 1;
    color: var(--text);
  }
  .wrong {
    border-color: var(--cost);
    color: var(--cost);
  }
  p button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    line-height: inherit;
    text-align: left;
  }
  p button:hover {
    text-decoration: underline;
  }
</style>
