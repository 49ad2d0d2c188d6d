<!-- @component The terms of a ranked game, and the two ways to one: the queue, and a challenge. -->
<script lang="ts">
  import type { GameSummary } from '../api/types';
  import { queryValue } from '../browser/router.svelte';
  import { titleOf } from '../catalogue/catalogue';
  import { hasMessage, t } from '../i18n/i18n.svelte';
  import { formatClock } from '../i18n/time';
  import Loader from '../ui/Loader.svelte';
  import Segments from '../ui/forms/Segments.svelte';
  import { queue, wish } from '../visitor/search.svelte';
  import ChallengeForm from './ChallengeForm.svelte';
  import { wordTimeControl } from './time-control';

  let { games, game = $bindable() }: { games: GameSummary[]; game: string } = $props();

  const loaded = queue.load();
  let way = $state(queryValue('challenge') === null ? 'queue' : 'challenge');
  const { status } = $derived(queue);
  const { pace } = $derived(wish.value);
  const described = $derived(games.find(({ name }) => name === game));
  const counts = $derived(described?.ranked_players ?? []);
  const players = $derived(counts.includes(wish.value.players) ? wish.value.players : counts[0]);
  const formats = $derived(described?.formats.map(({ name }) => name) ?? []);
  const format = $derived(formats.find((name) => name === wish.value.formats[game]) ?? formats[0]);

  function formatText(ofGame: string, name: string, part: string): string {
    const key = `${ofGame}.format.${name}.${part}`;
    return hasMessage(key) ? t(key, { pace }) : '';
  }

  const pickFormat = (name: string) =>
    wish.update({ formats: { ...wish.value.formats, [game]: name } });
</script>

<Loader promise={loaded}>
  <div class="panel stack">
    <Segments
      label={t('ranked.way.label')}
      hideLabel
      choices={['queue', 'challenge']}
      word={(one) => t(`ranked.way.${one}`)}
      bind:value={way}
    />
    {#if status?.state === 'waiting' && way === 'queue'}
      {const title = $derived(titleOf(games, status.game ?? ''))}
      {const label = $derived(formatText(status.game ?? '', status.format ?? '', 'label'))}
      <p role="status">
        {t('account.searching', {
          game: label ? `${title} (${label})` : title,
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
      {#if formats.length > 1}
        <div class="field">
          <Segments
            label={t('ranked.format')}
            choices={formats}
            word={(name) => formatText(game, name, 'label') || name}
            bind:value={() => format, pickFormat}
          />
          <small class="muted">{formatText(game, format, 'about')}</small>
        </div>
      {/if}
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
      {#if way === 'challenge'}
        <ChallengeForm {game} {format} {pace} {players} />
      {:else}
        <button class="button primary" onclick={() => queue.join({ game, players, pace, format })}>
          {t('account.findGame')}
        </button>
      {/if}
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
