<!-- @component The last step of a replay: who won, and the score sheet. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { pace } from '../browser/settings';
  import type { Result } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import { wordEnding, wordWinners } from '../table/verdict';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { Replayer } from './replay.svelte';

  const { replayer, result }: { replayer: Replayer; result: Result } = $props();

  /** The last move has its moment before the sheet covers it. */
  const LAST_LOOK = 1200;
  const { kit, wording, shown } = $derived(replayer);
  const winners = $derived(wordWinners(result, wording.names));
  const ending = $derived(wordEnding(result, shown.log, kit, wording));
  let noticed = $state(true);
  let open = $state(false);

  // Someone who jumped here may be on the way elsewhere, and is only told who won.
  onMount(() => {
    if (!shown.stepped) return;
    const timer = setTimeout(() => (open = true), LAST_LOOK * pace());
    return () => clearTimeout(timer);
  });
</script>

{#if noticed}
  <Notice text={t('review.ended', { winners, ending })} onclose={() => (noticed = false)}>
    <button class="button small primary" onclick={() => (open = true)}>
      {t('table.over.sheet')}
    </button>
  </Notice>
{/if}
{#if open}
  <!-- Notices let clicks through to the table. -->
  <div style:display="contents" style:pointer-events="auto">
    <Dialog title={winners} width="52rem" unasked onclose={() => (open = false)}>
      <div class="stack" data-testid="score-sheet">
        {#if ending}<p>{ending}</p>{/if}
        <kit.module.ScoreSheet {...wording} {result} />
      </div>
    </Dialog>
  </div>
{/if}
