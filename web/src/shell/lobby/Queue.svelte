<script lang="ts">
  import type { GameSummary } from '../api/types';
  import { titleOf } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import { formatClock } from '../i18n/time';
  import Loader from '../ui/Loader.svelte';
  import Segments from '../ui/Segments.svelte';
  import { queue, wish } from '../visitor/search.svelte';
  import { wordTimeControl } from './time-control';

  let { games, game = $bindable() }: { games: GameSummary[]; game: string } = $props();

  const loaded = queue.load();
  const { status } = $derived(queue);
  const { pace } = $derived(wish.value);
  const counts = $derived(games.find(({ name }) => name === game)?.ranked_players ?? []);
  const players = $derived(counts.includes(wish.value.players) ? wish.value.players : counts[0]);
</script>

<Loader promise={loaded}>
  <div class="panel stack">
    {#if status?.state === 'waiting'}
      <p role="status">
        {t('account.searching', {
          game: titleOf(games, status.game ?? ''),
          pace: status.pace ?? 'live',
        })}
      </p>
      {#if queue.live}<p class="waited" role="timer">{formatClock(status.waited)}</p>{/if}
      <button class="button" onclick={queue.leave}>{t('shell.cancel')}</button>
    {:else if status}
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
          bind:value={() => players, (players) => wish.update({ players })}
        />
      {/if}
      <Segments
        label={t('setup.clock.label')}
        choices={['live', 'daily'] as const}
        word={(one) => wordTimeControl(status.paces[one])}
        bind:value={() => pace, (pace) => wish.update({ pace })}
      />
      <button class="button primary" onclick={() => queue.join({ game, players, pace })}>
        {t('account.findGame')}
      </button>
    {/if}
  </div>
</Loader>

<style>
  .waited {
    color: var(--accent);
    font-size: var(--text-2xl);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
