<!-- @component The score sheet of a replay that stands at its last step. -->
<script lang="ts">
  import type { Result } from '../contract';
  import { wordEnding, wordWinners } from '../table/verdict';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import type { Replayer } from './replay.svelte';

  interface Props {
    replayer: Replayer;
    result: Result;
    onclose: () => void;
  }
  const { replayer, result, onclose }: Props = $props();

  const { kit, wording, shown } = $derived(replayer);
  const ending = $derived(wordEnding(result, shown.log, kit, wording));
</script>

<Dialog title={wordWinners(result, wording.names)} width="52rem" unasked {onclose}>
  <div class="stack" data-testid="score-sheet">
    {#if ending}<p>{ending}</p>{/if}
    <kit.module.ScoreSheet {...wording} {result} />
  </div>
</Dialog>
