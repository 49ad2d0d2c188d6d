<script lang="ts">
  import { api, ApiError, wordError } from '../api/client';
  import type { Leaderboard, TableSummary } from '../api/types';
  import { navigate, queryValue } from '../browser/router.svelte';
  import { MAX_NAME } from '../browser/settings';
  import { t } from '../i18n/i18n.svelte';
  import type { QueuePace } from '../visitor/search.svelte';
  import { me } from '../visitor/signed-in.svelte';

  interface Props {
    game: string;
    format: string;
    pace: QueuePace;
    players: number;
  }
  const { game, format, pace, players }: Props = $props();
  const list = $props.id();

  const names = $state([queryValue('challenge') ?? '']);
  let problem = $state('');
  let sending = $state(false);
  const board = $derived(api<Leaderboard>('GET', `/leaderboards/${game}`).catch(() => null));

  async function send(event: SubmitEvent) {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const opponents = names.slice(0, players - 1).map((name) => name.trim());
    try {
      const body = { game, format, pace, opponents };
      navigate(`/table/${(await api<TableSummary>('POST', '/challenges', { body })).id}`);
    } catch (error) {
      const unknown = error instanceof ApiError && error.code === 'no_account' && error.message;
      const name = unknown && opponents.find((one) => unknown.includes(`'${one}'`));
      problem = name ? t('ranked.challenge.unknown', { name }) : wordError(error);
    }
    sending = false;
  }
</script>

<form class="stack" onsubmit={send} oninput={() => (problem = '')}>
  {#each { length: players - 1 }, index (index)}
    <label class="field">
      <span>{t('ranked.challenge.opponent', { count: players - 1, number: index + 1 })}</span>
      <input
        class="input"
        bind:value={names[index]}
        {list}
        required
        maxlength={MAX_NAME}
        autocomplete="off"
        autocapitalize="off"
      />
    </label>
  {/each}
  <datalist id={list}>
    {#await board then found}
      {#each found?.standings.filter((one) => one.account !== me.account) ?? [] as { account } (account)}
        <option value={account}></option>
      {/each}
    {/await}
  </datalist>
  {#if problem}<p class="form-error" role="alert">{problem}</p>{/if}
  <button class="button primary" disabled={sending}>{t('ranked.challenge.send')}</button>
</form>
