<!-- @component All of a draft's problems, or else its notes. Each leads to its place. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import type { Desk, Finding } from './desk.svelte';

  interface Props {
    desk: Desk;
    onseek: (finding: Finding) => void;
    onaccept: () => void;
    onclose: () => void;
  }
  const { desk, onseek, onaccept, onclose }: Props = $props();
  const { module, drafting } = $derived(desk);
  const { problems, notes, draft } = $derived(desk.now);
  const possible = $derived(problems.length === 0);
</script>

<Dialog title={t(`study.editor.${possible ? 'beforeAnalysis' : 'impossible'}`)} {onclose}>
  {#if possible}
    <p>{t('study.editor.knowledge', { name: module.seatName(draft.viewer, drafting) })}</p>
  {/if}
  <ul>
    {#each possible ? notes : problems as finding, index (index)}
      <li>
        <button class="button" onclick={() => onseek(finding)}>
          {module.wordFinding(finding, drafting)}
        </button>
      </li>
    {/each}
  </ul>
  {#snippet footer()}
    <button class="button" onclick={onclose}>{t('study.editor.goOn')}</button>
    {#if possible}
      <button class="button primary" data-testid="analyse-anyway" onclick={onaccept}>
        {t('study.editor.analyse')}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    margin: var(--space-2) 0 0;
    padding: 0;
    list-style: none;
  }
  li button {
    justify-content: start;
    width: 100%;
    padding: var(--space-2) var(--space-3);
    font-weight: 400;
    line-height: 1.25;
    text-align: left;
  }
</style>
