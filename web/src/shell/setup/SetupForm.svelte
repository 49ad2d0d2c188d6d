<script lang="ts">
  import { untrack } from 'svelte';
  import Plus from '~icons/lucide/plus';
  import { api, wordError } from '../api/client';
  import type { TableCreated } from '../api/types';
  import { queryValue } from '../browser/router.svelte';
  import { settings } from '../browser/settings';
  import type { Kit } from '../catalogue/catalogue';
  import Cover from '../catalogue/Cover.svelte';
  import {
    gameOptions,
    optionText,
    playerRange,
    soloOption,
    type OptionSchema,
  } from '../catalogue/options';
  import { t } from '../i18n/i18n.svelte';
  import { goToNewTable } from '../session/keys';
  import Segments from '../ui/forms/Segments.svelte';
  import { toast } from '../ui/overlays/toast.svelte';
  import { clashesIn, obstacleTo, switchesNeeded, wordObstacle } from './clashes';
  import ClockFields from './ClockFields.svelte';
  import OptionField from './OptionField.svelte';
  import {
    inMode,
    lastPlans,
    modeOf,
    modesOf,
    newSeat,
    optionsOf,
    requestOf,
    startingPlan,
    type Mode,
  } from './plan';
  import SeatFields from './SeatFields.svelte';
  import WeakBots from './WeakBots.svelte';

  const { kit }: { kit: Kit } = $props();

  let plan = $state(untrack(() => startingPlan(kit, settings.value.name)));
  let problem = $state('');
  let sending = $state(false);

  const range = $derived(playerRange(kit));
  const mode = $derived(modeOf(kit, plan));
  const solo = $derived(soloOption(kit));
  const tableOptions = $derived(
    gameOptions(kit).filter(
      (each) => each.type !== 'array' && each.name !== solo?.name && !isMoot(each),
    ),
  );

  const options = $derived(optionsOf(kit, plan));
  const noRoom = $derived(whyNot('players', plan.seats.length + 1));

  // The switch may be out of sight, so a toast says that it has moved.
  $effect(() => {
    for (const name of switchesNeeded(kit, options)) {
      plan.options[name] = true;
      toast(t('setup.turnedOn', { option: optionText(kit.name, name, 'label') ?? name }));
    }
  });

  /** Whether a solo game leaves an option nothing but its default. */
  function isMoot({ name, enum: named, default: usual }: OptionSchema): boolean {
    const values: unknown[] = named ?? [true];
    return (
      mode === 'solo' &&
      values.every(
        (value) =>
          value === usual ||
          clashesIn(kit, { ...options, [name]: value })
            .flat()
            .some(([other]) => other === solo?.name),
      )
    );
  }

  function whyNot(name: string, value: unknown): string {
    const obstacle = obstacleTo(kit, options, [name, value]);
    return obstacle ? wordObstacle(kit.name, [name, value], obstacle) : '';
  }

  const setMode = (mode: Mode) => (plan = inMode(kit, $state.snapshot(plan), mode));
  if (queryValue('mode') === 'online') setMode('online');
  if (queryValue('listed')) untrack(() => (plan.public = true));

  async function start(event: SubmitEvent) {
    event.preventDefault();
    sending = true;
    try {
      const chosen = $state.snapshot(plan);
      const created = await api<TableCreated>('POST', '/tables', { body: requestOf(kit, chosen) });
      lastPlans.update({ [kit.name]: chosen });
      const name = chosen.seats.find(({ kind }) => kind === 'human')?.name.trim();
      if (name) settings.update({ name });
      goToNewTable(created);
    } catch (error) {
      problem = wordError(error);
    }
    sending = false;
  }
</script>

<div class="columns">
  <form class="stack" onsubmit={start} oninput={() => (problem = '')}>
    <section class="panel stack">
      <h2>{t('setup.seats')}</h2>
      <Segments
        label={t('setup.mode.label')}
        hideLabel
        choices={modesOf(kit)}
        word={(mode) => t(`setup.mode.${mode}`)}
        bind:value={() => mode, setMode}
      />
      <div>
        {#each plan.seats as seat, index (seat)}
          <SeatFields
            {kit}
            bind:seat={plan.seats[index]}
            number={index + 1}
            fixed={mode === 'solo'}
            whyNot={(name, value) => whyNot(name, [...Array(index).fill(null), value])}
            others={plan.seats.filter((other) => other !== seat)}
            onremove={plan.seats.length > range.fewest
              ? () => plan.seats.splice(index, 1)
              : undefined}
          />
        {/each}
      </div>
      {#if solo && mode === 'solo'}
        <OptionField
          game={kit.name}
          option={{ ...solo, enum: solo.enum?.filter((each) => each !== solo.default) }}
          whyNot={() => ''}
          bind:value={plan.options[solo.name]}
        />
      {:else}
        <div class="button-row spread">
          {#if plan.seats.length < range.most}
            <button
              type="button"
              class="button"
              disabled={Boolean(noRoom)}
              onclick={() => plan.seats.push(newSeat(kit, mode))}
            >
              <Plus aria-hidden="true" />{t('setup.addSeat')}{noRoom && ` (${noRoom})`}
            </button>
          {/if}
          <label class="check">
            <input type="checkbox" bind:checked={plan.shuffle} />{t('setup.shuffle')}
          </label>
        </div>
        {#if plan.seats.some(({ kind }) => kit.bots.includes(kind))}<WeakBots />{/if}
      {/if}
    </section>

    <section class="panel stack">
      <h2>{t('setup.options')}</h2>
      <!-- Online, the clock and the lobby matter most, and must not lie below the fold. -->
      {#if mode === 'online'}
        <ClockFields bind:plan />
        <div>
          <label class="check">
            <input type="checkbox" bind:checked={plan.public} />{t('setup.public')}
          </label>
          <label class="check">
            <input type="checkbox" bind:checked={plan.hints} />{t('setup.hints')}
          </label>
        </div>
      {/if}
      {#each tableOptions as option (option.name)}
        <OptionField
          game={kit.name}
          {option}
          whyNot={(value) => whyNot(option.name, value)}
          bind:value={plan.options[option.name]}
        />
      {/each}
      {#if mode !== 'online' && mode !== 'solo'}<ClockFields bind:plan />{/if}
    </section>

    <div class="go">
      {#if problem}<p class="form-error" role="alert">{problem}</p>{/if}
      <button class="button primary" disabled={sending} data-testid="start">
        {t(mode === 'online' ? 'setup.create' : 'setup.start')}
      </button>
    </div>
  </form>

  <aside class="stack">
    <Cover game={kit.name} rounded />
    <p>{t('setup.newHere')} <a href="/learn/{kit.name}">{t('home.learn')}</a></p>
    {#if kit.module.SetupHelp}
      <kit.module.SetupHelp components={kit.components} {options} />
    {/if}
  </aside>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5);
  }
  h2 {
    font-size: var(--text-xl);
  }
  .spread {
    justify-content: space-between;
  }
  .go {
    --control: 3.25rem;
    position: sticky;
    bottom: 0;
    display: grid;
    gap: var(--space-2);
    margin-top: calc(-1 * var(--space-3));
    padding: var(--space-3) 0;
    background: var(--bg);
  }
  .go button {
    font-size: var(--text-lg);
  }
  @media (min-width: 900px) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 23rem;
    }
  }
</style>
