<!-- @component The organiser's powers at one table. It asks for the table as a spectator does. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, tablePath } from '../api/client';
  import { Polled } from '../api/polled.svelte';
  import type { EventDetail, PairingInfo, TableAnswer } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import { DAY, formatClock, MINUTE } from '../i18n/time';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import Segments from '../ui/forms/Segments.svelte';
  import { toast } from '../ui/overlays/toast.svelte';
  import { pairingPath } from './addresses';
  import type { FollowedEvent } from './followed.svelte';
  import PlaceFields from './results/PlaceFields.svelte';
  import { Submission } from './submission.svelte';
  import { memberName } from './wording';

  interface Props {
    event: EventDetail;
    followed: FollowedEvent;
    round: number;
    pairing: PairingInfo;
    ondone: () => void;
  }
  const { event, followed, round, pairing, ondone }: Props = $props();

  const watched = new Polled(
    async () => (pairing.table ? api<TableAnswer>('GET', tablePath(pairing.table)) : null),
    5000,
  );
  const form = new Submission();

  let power = $state('decide');
  let places = $state(untrack(() => pairing.players.map((_, at) => pairing.places.at(at) ?? null)));
  let position = $state<number | null>(null);
  let amount = $state<number | null>(null);
  let substitute = $state('');
  let text = $state('');

  const path = $derived(pairingPath(event.id, round, pairing.number));
  const names = $derived(pairing.players.map(memberName));
  const table = $derived(watched.value);
  const isOn = $derived(table?.status === 'playing' || table?.status === 'paused');
  const paused = $derived(table?.status === 'paused');
  const unit = $derived(table?.clock?.kind === 'days' ? 'days' : 'minutes');
  const powers = $derived(
    Object.entries({
      decide: true,
      time: isOn && table?.clock,
      replace: !pairing.outcome,
      say: pairing.table,
    }).flatMap(([name, offered]) => (offered ? [name] : [])),
  );

  async function finish(work: Promise<unknown>) {
    await work;
    toast(t(`events.referee.done.${power}`));
    ondone();
  }

  const decide = (places: (number | null)[] | null) =>
    finish(followed.send('PUT', `${path}/result`, { places }));

  async function voidGame() {
    const title = t('events.referee.void');
    const text = t('events.referee.about.void');
    if (await confirm({ title, text, accept: title, danger: true })) await decide(null);
  }

  function send() {
    if (power === 'decide') return decide(places);
    if (power === 'say') return finish(api('POST', `${path}/chat`, { body: { text } }));
    if (power === 'replace') {
      return finish(followed.send('POST', `${path}/substitute`, { position, name: substitute }));
    }
    const seconds = (amount ?? 0) * (unit === 'days' ? DAY : MINUTE);
    return finish(followed.send('POST', `${path}/time`, { position, seconds }));
  }

  async function pauseOrResume() {
    await followed.send('PUT', `${path}/pause`, { paused: !paused });
    await watched.refresh();
  }
</script>

{#snippet who(label: string, nobody: string, required: boolean)}
  <label class="field">
    <span>{label}</span>
    <select class="input" {required} bind:value={position}>
      <option value={null} disabled={required}>{nobody}</option>
      {#each names as name, at (at)}<option value={at}>{name}</option>{/each}
    </select>
  </label>
{/snippet}

<form class="stack" onsubmit={form.of(send)}>
  {#if table && isOn}
    <div class="button-row state">
      <p class="muted" role="status">
        {#if paused}{t('events.referee.isPaused')}{/if}
        {#if table.clock}
          {const { remaining } = $derived(table.clock)}
          {#each table.seats as { name }, seat (seat)}
            <span>{memberName(name)} <time>{formatClock(remaining[seat])}</time></span>
          {/each}
        {/if}
      </p>
      <button type="button" class="button" disabled={form.sending} onclick={form.of(pauseOrResume)}>
        {t(paused ? 'events.referee.resume' : 'events.referee.pause')}
      </button>
    </div>
  {/if}
  {#if powers.length > 1}
    <Segments
      label={t('events.organiser')}
      hideLabel
      choices={powers}
      word={(name) => t(`events.referee.power.${name}`)}
      bind:value={power}
    />
  {/if}

  {#if power === 'decide'}
    <PlaceFields {names} bind:places />
  {:else if power === 'time'}
    {@render who(t('events.referee.whose'), t('events.referee.everyone'), false)}
    <label class="field">
      <span>{t(`events.referee.${unit}`)}</span>
      <input
        class="input"
        type="number"
        required
        min="1"
        max={unit === 'days' ? 30 : 1440}
        bind:value={amount}
      />
    </label>
  {:else if power === 'replace'}
    {@render who(t('events.referee.leaver'), '', true)}
    <label class="field">
      <span>{t('events.referee.substitute')}</span>
      <input class="input" required maxlength="24" autocapitalize="none" bind:value={substitute} />
    </label>
  {:else}
    <label class="field">
      <span>{t('events.referee.message')}</span>
      <input class="input" required maxlength="500" pattern=".*\S.*" bind:value={text} />
    </label>
  {/if}

  {#if power === 'decide' || power === 'replace'}
    <small class="muted">{t(`events.referee.about.${power}`)}</small>
  {/if}
  {#if form.problem}<p class="form-error" role="alert">{form.problem}</p>{/if}
  <div class="button-row">
    <button class="button primary" disabled={form.sending}>
      {t(`events.referee.send.${power}`)}
    </button>
    {#if power === 'decide'}
      <button
        type="button"
        class="button danger"
        disabled={form.sending}
        onclick={form.of(voidGame)}
      >
        {t('events.referee.void')}
      </button>
    {/if}
  </div>
</form>

<style>
  .state p {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }
  .state span {
    display: block;
  }
  time {
    white-space: nowrap;
  }
</style>
