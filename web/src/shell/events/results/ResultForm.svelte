<!-- @component Enters the result of a real table. A `pairing` fixes its players. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Plus from '~icons/lucide/plus';
  import X from '~icons/lucide/x';
  import { api, ApiError } from '../../api/client';
  import type { NewResult, PairingNamed } from '../../api/types';
  import type { Kit } from '../../catalogue/catalogue';
  import { gameOptions, optionText, playerRange, wordValue } from '../../catalogue/options';
  import type { Finisher } from '../../contract';
  import { t } from '../../i18n/i18n.svelte';
  import { localMoment } from '../planning/event-plan';
  import PlaceFields from './PlaceFields.svelte';
  import { Submission } from '../submission.svelte';

  interface Props {
    kit: Kit;
    names: string[];
    pairing?: PairingNamed;
    /** A result that has been worked out already, with one player for each name. */
    known?: { id: string; at: number; players: Finisher[] };
    onentered: () => Promise<unknown>;
  }
  const { kit, names, pairing, known, onentered }: Props = $props();

  const seat = (name: string, finisher?: Finisher) => ({
    name,
    score: finisher?.score ?? null,
    picks: { ...finisher?.picks } as Record<string, string>,
  });
  const dayOf = (moment: number) => localMoment(moment).slice(0, 10);
  const today = dayOf(Date.now() / 1000);
  // With what is sent, this makes the key by which a second try after a lost answer adds nothing.
  let attempt = { key: '', sent: '' };

  let players = $state(untrack(() => names.map((name, at) => seat(name, known?.players[at]))));
  let places = $state<(number | null)[]>(
    untrack(() => names.map((_, at) => known?.players[at].place ?? null)),
  );
  let day = $state(untrack(() => (known ? dayOf(known.at) : today)));
  /** The name that the server knew no account for. */
  let stranger = $state<string>();
  const form = new Submission();

  const range = $derived(playerRange(kit));
  const pickable = $derived(gameOptions(kit).filter(({ type }) => type === 'array'));
  const shown = $derived(players.map(({ name }) => name.trim() || t('events.real.guest')));

  function resize(change: () => void) {
    change();
    places = players.map(() => null);
  }

  async function enter() {
    const body: NewResult = {
      game: kit.name,
      pairing,
      played_at: day === today ? null : new Date(`${day}T12:00`).getTime() / 1000,
      players: players.map(({ name, score, picks }, position) => ({
        name: name.trim() || null,
        place: places[position] ?? players.length,
        score,
        picks: Object.fromEntries(Object.entries(picks).filter(([, value]) => value)),
      })) as NewResult['players'],
    };
    const sent = JSON.stringify(body);
    if (sent !== attempt.sent) attempt = { key: `${Date.now()} ${Math.random()}`, sent };
    stranger = undefined;
    try {
      await api('POST', '/results', { body: { ...body, key: known?.id ?? attempt.key } });
    } catch (error) {
      if (error instanceof ApiError && error.code === 'no_account')
        stranger = shown.find((name) => error.message.includes(`'${name}'`));
      throw error;
    }
    await onentered();
  }
</script>

<form class="stack" onsubmit={form.of(enter)}>
  {#if !pairing}
    <label class="field">
      <span>{t('events.real.day')}</span>
      <input class="input" type="date" required min="2000-01-01" max={today} bind:value={day} />
    </label>
    <div class="field">
      <span>{t('setup.seats')}</span>
      {#each players as player, index (player)}
        <div class="name">
          <input
            class="input"
            maxlength="24"
            autocapitalize="none"
            aria-label={t('shell.player', { number: index + 1 })}
            placeholder={t('events.memberName')}
            bind:value={player.name}
          />
          {#if players.length > range.fewest}
            <button
              type="button"
              class="button icon quiet"
              aria-label={t('setup.removeSeat', { number: index + 1 })}
              onclick={() => resize(() => players.splice(index, 1))}
            >
              <X />
            </button>
          {/if}
        </div>
      {/each}
      <small class="muted">{t('events.real.guestAbout')}</small>
      {#if players.length < range.most}
        <button type="button" class="button" onclick={() => resize(() => players.push(seat('')))}>
          <Plus aria-hidden="true" />{t('setup.addSeat')}
        </button>
      {/if}
    </div>
  {/if}

  <PlaceFields names={shown} bind:places />

  <details>
    <summary>{t('events.real.more')}</summary>
    {#each players as player, index (player)}
      <fieldset>
        <legend>{shown[index]}</legend>
        <input
          class="input"
          type="number"
          min="-9999"
          max="9999"
          aria-label={t('events.real.score')}
          placeholder={t('events.real.score')}
          bind:value={player.score}
        />
        {#each pickable as { name, items } (name)}
          {const label = $derived(optionText(kit.name, name, 'label') ?? name)}
          <select class="input" aria-label={label} bind:value={player.picks[name]}>
            <option value="">{label}</option>
            {#each items?.enum.filter((value) => value !== null) ?? [] as value (value)}
              {const taken = $derived(
                players.some((other) => other !== player && other.picks[name] === value),
              )}
              <option {value} disabled={taken}>{wordValue(kit.name, name, value)}</option>
            {/each}
          </select>
        {/each}
      </fieldset>
    {/each}
  </details>

  <p class="muted">{t('events.real.about')}</p>
  {#if form.problem}<p class="form-error" role="alert">
      {stranger ? t('events.real.stranger', { name: stranger }) : form.problem}
    </p>{/if}
  <button class="button primary" disabled={form.sending}>{t('events.real.send')}</button>
</form>

<style>
  .name {
    display: flex;
    gap: var(--space-1);
  }
  .name input {
    flex: 1;
    width: 0;
  }
  summary {
    padding-block: var(--space-2);
    cursor: pointer;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    gap: var(--space-1);
    min-width: 0;
    margin: 0 0 var(--space-2);
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
    font-weight: 600;
  }
</style>
