<!-- @component "Play from here": a new game against bots, from the position on screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, tablePath } from '../api/client';
  import type { TableCreated } from '../api/types';
  import { botName } from '../catalogue/names';
  import { t } from '../i18n/i18n.svelte';
  import { goToNewTable } from '../session/keys';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import Segments from '../ui/forms/Segments.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import type { Replayer } from './replay.svelte';

  const { replayer, onclose }: { replayer: Replayer; onclose: () => void } = $props();

  const { kit, table, wording, shown } = untrack(() => replayer);
  let seat = $state(wording.seat ?? shown.frame.player ?? 0);
  let bot = $state(kit.bots.includes('medium') ? 'medium' : kit.bots[kit.bots.length - 1]);
  let sending = $state(false);

  async function start() {
    sending = true;
    await attempt(async () => {
      const body = { index: shown.frame.index, seat, bot };
      goToNewTable(await api<TableCreated>('POST', `${tablePath(table.id)}/fork`, { body }));
    });
    sending = false;
  }
</script>

<Dialog title={t('review.fork')} width="34rem" {onclose}>
  <div class="stack">
    <p class="muted">{t('review.forkAbout')}</p>
    <Segments
      label={t('review.forkSeat')}
      choices={[...table.seats.keys()]}
      word={(one) => wording.names[one]}
      bind:value={seat}
    />
    <Segments label={t('review.forkBots')} choices={kit.bots} word={botName} bind:value={bot} />
  </div>
  {#snippet footer()}
    <button class="button primary" disabled={sending} onclick={start}>{t('setup.start')}</button>
  {/snippet}
</Dialog>
