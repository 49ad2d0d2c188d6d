<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../api/client';
  import type { EventDetail } from '../../api/types';
  import { navigate } from '../../browser/router.svelte';
  import { titleOf, type Kit } from '../../catalogue/catalogue';
  import { gameOptions, playerRange, soloOption } from '../../catalogue/options';
  import { t } from '../../i18n/i18n.svelte';
  import { obstacleTo, switchesNeeded, wordObstacle } from '../../setup/clashes';
  import ClockFields from '../../setup/ClockFields.svelte';
  import OptionField from '../../setup/OptionField.svelte';
  import Segments from '../../ui/forms/Segments.svelte';
  import { eventPath } from '../addresses';
  import {
    fieldsOf,
    isDaily,
    KINDS,
    newPlan,
    PACES,
    repaced,
    requestOf,
    usualOptions,
  } from './event-plan';
  import { Submission } from '../submission.svelte';

  const { event, kits }: { event?: EventDetail; kits: Kit[] } = $props();

  const before = untrack(() => event?.plan ?? newPlan(kits[0]));
  let fields = $state(fieldsOf(before));
  const form = new Submission();

  const started = $derived(Boolean(event?.round));
  const kit = $derived(kits.find(({ name }) => name === fields.game) ?? kits[0]);
  const sizes = $derived(Array.from({ length: playerRange(kit).most - 1 }, (_, at) => at + 2));
  const tableOptions = $derived(
    gameOptions(kit).filter(({ name, type }) => type !== 'array' && name !== soloOption(kit)?.name),
  );

  const options = $derived({ ...fields.options, players: fields.table_size });

  $effect(() => {
    for (const name of switchesNeeded(kit, options)) fields.options[name] = true;
  });

  let daily = untrack(() => isDaily(fields));
  $effect(() => {
    if (started || daily === isDaily(fields)) return;
    daily = !daily;
    fields.options = repaced(kit, fields.options, daily);
  });

  function whyNot(name: string, value: unknown): string {
    const obstacle = obstacleTo(kit, options, [name, value]);
    return obstacle ? wordObstacle(kit.name, [name, value], obstacle) : '';
  }

  function setGame(game: string) {
    fields.game = game;
    fields.options = usualOptions(kit, daily);
    fields.table_size = 2;
  }

  async function save() {
    const body = requestOf($state.snapshot(fields), before);
    const saved = await (event
      ? api<EventDetail>('PUT', eventPath(event.id), { body })
      : api<EventDetail>('POST', '/events', { body }));
    navigate(eventPath(saved.id), { replace: true });
  }
</script>

<form class="stack" onsubmit={form.of(save)}>
  <section class="panel stack">
    <label class="field">
      <span>{t('events.form.name')}</span>
      <input class="input" required maxlength="60" pattern=".*\S.*" bind:value={fields.name} />
    </label>
    <label class="field">
      <span>{t('events.form.description')}</span>
      <input class="input" maxlength="500" bind:value={fields.description} />
    </label>
    {#if started}
      <p class="muted">{t('events.form.fixed')}</p>
    {:else}
      <Segments
        label={t('events.form.game')}
        choices={kits.map(({ name }) => name)}
        word={(name) => titleOf(kits, name)}
        bind:value={() => fields.game, setGame}
      />
      <div class="field">
        <Segments
          label={t('events.form.kind')}
          choices={KINDS}
          word={(kind) => t(`events.kind.${kind}`)}
          bind:value={fields.kind}
        />
        <small class="muted">{t(`events.form.about.${fields.kind}`)}</small>
      </div>
      <Segments
        label={t('events.form.venue')}
        choices={['online', 'real'] as const}
        word={(venue) => t(`events.venue.${venue}`)}
        bind:value={fields.venue}
      />
    {/if}
    <div class="pairs">
      {#if !started && sizes.length > 1}
        <label class="field">
          <span>{t('events.form.tableSize')}</span>
          <select class="input" bind:value={fields.table_size}>
            {#each sizes as size (size)}
              {const obstacle = $derived(whyNot('players', size))}
              <option value={size} disabled={Boolean(obstacle)}>
                {size}{obstacle && ` (${obstacle})`}
              </option>
            {/each}
          </select>
        </label>
      {/if}
      {#if fields.kind !== 'knockout'}
        <label class="field">
          <span>{t('events.rounds')}</span>
          <input
            class="input"
            type="number"
            min={event?.round || 1}
            max="100"
            placeholder={t('events.form.asNeeded')}
            bind:value={fields.rounds}
          />
        </label>
      {/if}
      <label class="field">
        <span>{t('events.form.capacity')}</span>
        <input
          class="input"
          type="number"
          required
          min="2"
          max="200"
          bind:value={fields.capacity}
        />
      </label>
    </div>
    <div>
      {#if fields.kind === 'league' && !started}
        <label class="check">
          <input
            type="checkbox"
            bind:checked={() => fields.legs === 2, (twice) => (fields.legs = twice ? 2 : 1)}
          />{t('events.twoLegs')}
        </label>
      {/if}
      {#if fields.kind !== 'knockout'}
        <label class="check">
          <input type="checkbox" bind:checked={fields.late_entries} />{t('events.form.late')}
        </label>
      {/if}
      {#if fields.venue === 'online' && !started}
        <label class="check">
          <input type="checkbox" bind:checked={fields.rated} />{t('events.form.rated')}
        </label>
      {/if}
    </div>
  </section>

  <section class="panel stack">
    <h2>{t('events.form.dates')}</h2>
    <label class="field">
      <span>{t('events.form.start')}</span>
      <input class="input" type="datetime-local" max="2199-12-31T00:00" bind:value={fields.start} />
      {#if !started}<small class="muted">{t('events.form.startAbout')}</small>{/if}
    </label>
    <Segments
      label={t('events.form.pace.label')}
      choices={PACES}
      word={(pace) => t(`events.form.pace.${pace}`)}
      bind:value={fields.pace}
    />
    {#if fields.pace === 'dated'}
      <label class="field">
        <span>{t('events.form.roundDays')}</span>
        <input
          class="input"
          type="number"
          required
          min="1"
          max="365"
          bind:value={fields.roundDays}
        />
      </label>
    {/if}
    {#if fields.venue === 'online'}
      <ClockFields bind:plan={fields} />
      {#if fields.clock === 'budget'}<small class="muted">{t('events.form.liveClock')}</small>{/if}
    {/if}
  </section>

  {#if !started}
    <section class="panel stack">
      <h2>{t('setup.options')}</h2>
      {#each tableOptions as option (`${kit.name} ${option.name}`)}
        <OptionField
          game={kit.name}
          {option}
          whyNot={(value) => whyNot(option.name, value)}
          bind:value={fields.options[option.name]}
        />
      {/each}
    </section>
  {/if}

  {#if form.problem}<p class="form-error" role="alert">{form.problem}</p>{/if}
  <button class="button primary" disabled={form.sending}>
    {t(event ? 'events.form.save' : 'events.form.create')}
  </button>
</form>

<style>
  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    align-items: end;
    gap: var(--space-3);
  }
  h2 {
    font-size: var(--text-xl);
  }
</style>
