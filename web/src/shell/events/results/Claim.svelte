<!-- @component A result from a real table, and what this visitor can say to it. -->
<script lang="ts">
  import { api } from '../../api/client';
  import type { ResultInfo } from '../../api/types';
  import type { Kit } from '../../catalogue/catalogue';
  import { t } from '../../i18n/i18n.svelte';
  import { confirm } from '../../ui/overlays/confirm.svelte';
  import { attempt } from '../../ui/overlays/toast.svelte';
  import { me } from '../../visitor/signed-in.svelte';
  import Players from '../Players.svelte';
  import { memberName, playerName, wordDetails } from '../wording';

  interface Props {
    result: ResultInfo;
    kit: Kit;
    onchange: () => Promise<unknown>;
  }
  const { result, kit, onchange }: Props = $props();

  let busy = $state(false);

  const places = $derived(result.players.map(({ place }) => place));
  const notes = $derived(result.players.map((player) => wordDetails(kit.name, player)));
  const removal = $derived(
    result.confirmed ? 'strike' : result.entered_by === me.account ? 'takeBack' : 'reject',
  );

  async function send(method: string, path: string) {
    busy = true;
    await attempt(() => api(method, `/results/${result.id}${path}`));
    await onchange();
    busy = false;
  }

  async function remove() {
    const title = t(`events.real.${removal}`);
    const text = t('events.real.removeAbout');
    if (await confirm({ title, text, accept: title, danger: true })) await send('DELETE', '');
  }
</script>

<div class="stack">
  <div>
    <Players names={result.players.map(playerName)} {places} {notes} />
    <small class="muted">
      {#if places.every((place) => place === 1)}{t('events.draw')} ·{/if}
      {t(result.confirmed ? 'events.real.counts' : 'events.real.waits', {
        name: memberName(result.entered_by),
      })}
    </small>
  </div>
  {#if result.can_confirm || result.can_remove}
    <div class="button-row">
      {#if result.can_confirm}
        <button class="button primary" disabled={busy} onclick={() => send('POST', '/confirm')}>
          {t('events.real.confirm')}
        </button>
      {/if}
      {#if result.can_remove}
        <button class={['button', { small: !result.can_confirm }]} disabled={busy} onclick={remove}>
          {t(`events.real.${removal}`)}
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .stack {
    gap: var(--space-2);
  }
</style>
