<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { titleOf } from '../api/catalogue';
  import { api } from '../api/client';
  import { Polled } from '../api/polled.svelte';
  import type { GameSummary, QueueStatus } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import { formatClock, wordTimeControl } from '../i18n/time';
  import { navigate } from '../router.svelte';
  import Failure from '../ui/Failure.svelte';
  import Segments from '../ui/Segments.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { alertUser } from './attention';

  const { games }: { games: GameSummary[] } = $props();

  const queue = new Polled(() => api<QueueStatus>('GET', '/queue'), 2000);
  let game = $state(untrack(() => games[0]?.name));
  let pace = $state<'live' | 'daily'>('live');
  let wanted = $state(2);
  let searched = false;

  const counts = $derived(games.find(({ name }) => name === game)?.ranked_players ?? []);
  const players = $derived(counts.includes(wanted) ? wanted : counts[0]);

  const change = (method: string, body?: object) =>
    attempt(async () => {
      searched = true;
      // Even leaving can answer `matched`, to someone who was seated a moment before.
      queue.set(await api<QueueStatus>(method, '/queue', { body }));
    });

  $effect(() => {
    const { state, table } = queue.value ?? {};
    searched ||= state === 'waiting';
    if (state !== 'matched' || !table || !searched) return;
    untrack(() => {
      alertUser(t('account.matched'), table);
      navigate(`/table/${table}`);
    });
  });

  // Someone who has gone elsewhere would not see their clock start.
  onDestroy(() => {
    if (queue.value?.state === 'waiting' && queue.value.pace === 'live') void change('DELETE');
  });
</script>

{#if queue.error}
  <Failure error={queue.error} />
{:else if queue.value}
  {const status = $derived(queue.value)}
  <div class="panel stack">
    {#if status.state === 'waiting'}
      <p role="status">{t('account.searching', { game: titleOf(games, status.game ?? '') })}</p>
      <p class="waited" role="timer">{formatClock(status.waited)}</p>
      <button class="button" onclick={() => change('DELETE')}>{t('shell.cancel')}</button>
    {:else}
      <Segments
        label={t('account.game')}
        choices={games.map(({ name }) => name)}
        word={(name) => titleOf(games, name)}
        bind:value={game}
      />
      {#if counts.length > 1}
        <Segments
          label={t('online.players')}
          choices={counts}
          word={String}
          bind:value={() => players, (count) => (wanted = count)}
        />
      {/if}
      <Segments
        label={t('setup.clock.label')}
        choices={['live', 'daily'] as const}
        word={(one) => wordTimeControl(status.paces[one])}
        bind:value={pace}
      />
      <button class="button primary" onclick={() => change('POST', { game, players, pace })}>
        {t('account.findGame')}
      </button>
    {/if}
  </div>
{/if}

<style>
  .waited {
    color: var(--accent);
    font-size: var(--text-2xl);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
