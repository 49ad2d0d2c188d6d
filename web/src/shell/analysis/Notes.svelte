<!-- @component The note on the turn that led to the position on the board. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import type { Analysis } from './analysis.svelte';

  const { analysis }: { analysis: Analysis } = $props();

  const { turn } = $derived(analysis.place);
  const label = $derived(t(turn.parent ? 'study.analysis.note' : 'study.analysis.firstNote'));
</script>

<textarea
  class="input"
  rows="2"
  maxlength="1000"
  aria-label={label}
  placeholder={label}
  data-testid="note"
  bind:value={() => turn.note, (note) => analysis.annotate(note)}></textarea>

<style>
  textarea {
    flex: none;
    padding-block: var(--space-1);
    color: inherit;
    font: inherit;
    line-height: 1.2;
    resize: none;
  }
</style>
