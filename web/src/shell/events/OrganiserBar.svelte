<script lang="ts">
  import type { EventDetail } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import { entrantPath, eventPath } from './addresses';
  import type { FollowedEvent } from './followed.svelte';
  import { Submission } from './submission.svelte';

  const { event, followed }: { event: EventDetail; followed: FollowedEvent } = $props();

  let name = $state('');
  const entry = new Submission();

  const path = $derived(eventPath(event.id));
  const unfinished = $derived(
    event.rounds.flatMap(({ pairings }) => pairings).filter(({ outcome }) => !outcome).length,
  );
  const hasRoundLeft = $derived(event.status === 'open' || event.round < event.rounds.length);

  async function pair() {
    const round = event.round + 1;
    const title = t('events.pair', { round });
    const text = t('events.pairAbout', { round, unfinished, venue: event.plan.venue });
    if (await confirm({ title, text, accept: t('events.pairNow') })) {
      await followed.press('POST', `${path}/rounds`, { round });
    }
  }

  async function end() {
    const title = t(event.round ? 'events.end' : 'events.callOff');
    if (await confirm({ title, text: t('events.endAbout'), accept: title, danger: true })) {
      await followed.press('POST', `${path}/end`);
    }
  }

  async function add() {
    await followed.send('PUT', entrantPath(event.id, name.trim()));
    name = '';
  }
</script>

{#if event.status === 'open' || event.status === 'running'}
  <section class="panel stack" aria-label={t('events.organiser')}>
    <div class="button-row">
      {#if hasRoundLeft}
        <button class="button primary" disabled={!event.can_pair || followed.busy} onclick={pair}>
          {t('events.pair', { round: event.round + 1 })}
        </button>
      {/if}
      <a class="button" href="{path}/edit">{t('events.edit')}</a>
      <button class="button danger" onclick={end}>
        {t(event.round ? 'events.end' : 'events.callOff')}
      </button>
      {#if event.can_enter}
        <form onsubmit={entry.of(add)}>
          <input
            class="input"
            required
            maxlength="24"
            pattern="\s*[^\s\/.][^\s\/]*\s*"
            autocapitalize="none"
            aria-label={t('events.memberName')}
            placeholder={t('events.memberName')}
            bind:value={name}
          />
          <button class="button" disabled={entry.sending}>{t('events.add')}</button>
        </form>
      {/if}
    </div>
    {#if entry.problem}<p class="form-error" role="alert">{entry.problem}</p>{/if}
    {#if unfinished}
      <p class="muted">{t('events.unfinished', { count: unfinished })}</p>
    {:else if event.players < 2}
      <p class="muted">{t('error.too_few_players')}</p>
    {/if}
  </section>
{/if}

<style>
  section {
    gap: var(--space-2);
  }
  form {
    display: flex;
    flex: 1 1 16rem;
    justify-content: end;
    gap: var(--space-2);
    min-width: 0;
  }
  input {
    flex: 0 1 20rem;
    width: 0;
  }
</style>
