<!-- @component What can be done with a result: keep it here, or have it count for the club. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import type { Kit } from '../catalogue/catalogue';
  import type { Finisher } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import ClubDialog from './ClubDialog.svelte';
  import { save, savedOf, type Saved } from './saved';

  const { kit, id, players }: { kit: Kit; id: string; players: Finisher[] } = $props();

  const kept = $derived(savedOf(kit.name).find((one) => one.id === id));
  const isSaved = $derived(JSON.stringify(kept?.players) === JSON.stringify(players));
  let entering = $state.raw<Saved>();

  const resultNow = (): Saved => ({
    id,
    game: kit.name,
    at: kept?.at ?? Date.now() / 1000,
    players,
    sent: kept?.sent ?? false,
  });
</script>

<div class="button-row">
  <button
    class={['button', { primary: !isSaved }]}
    disabled={isSaved}
    onclick={() => save(resultNow())}
  >
    {#if isSaved}<Check aria-hidden="true" />{/if}
    {t(isSaved ? 'study.score.isSaved' : 'study.score.save')}
  </button>
  {#if !kept?.sent}
    <button class="button" onclick={() => (entering = resultNow())}>
      {t('study.score.count')}
    </button>
  {/if}
</div>
{#if kept?.sent}
  <p role="status">
    {t(isSaved ? 'study.score.sent' : 'study.score.sentEarlier')}
    <a href="/results">{t('events.real.title')}</a>
  </p>
{/if}
{#if entering}<ClubDialog {kit} result={entering} onclose={() => (entering = undefined)} />{/if}
