<!-- @component An event for a wall: the round's tables and the standings, turning their own pages. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../i18n/i18n.svelte';
  import Failure from '../ui/Failure.svelte';
  import { eventPath } from './addresses';
  import { FollowedEvent } from './followed.svelte';
  import Players from './Players.svelte';
  import { formatPoints, memberName, wordReach, wordStage } from './wording';

  const { id }: { id: string } = $props();

  const LINES = 12;
  const TURN_EVERY = 10_000;

  const followed = new FollowedEvent(untrack(() => id));
  const event = $derived(followed.value);
  let turns = $state(0);

  onMount(() => {
    const timer = setInterval(() => turns++, TURN_EVERY);
    return () => clearInterval(timer);
  });

  function paged<T>(all: T[], size: number) {
    const pages = Math.max(1, Math.ceil(all.length / size));
    const page = turns % pages;
    const items = all.slice(page * size, (page + 1) * size);
    return { items, mark: pages > 1 ? `${page + 1}/${pages}` : '' };
  }
</script>

<svelte:head><title>{event?.plan.name ?? 'Warcourt'}</title></svelte:head>

{#if event}
  {const linesATable = $derived(Math.ceil(event.plan.table_size / 2))}
  {const tables = $derived(
    paged(event.rounds[event.round - 1]?.pairings ?? [], Math.floor(LINES / linesATable)),
  )}
  {const lines = $derived(paged(event.standings, LINES))}
  <main>
    <header>
      <h1><a href={eventPath(id)}>{event.plan.name}</a></h1>
      <p class="muted">{wordStage(event)}</p>
    </header>
    {#if event.round}
      <section>
        <h2>{t('events.tables')} <small class="muted">{tables.mark}</small></h2>
        {#each tables.items as { number, players, places, outcome } (number)}
          <div class="line">
            <span class="muted">{outcome === 'bye' ? '' : number}</span>
            <Players names={players.map(memberName)} {places} />
            <small class="muted">
              {#if outcome === 'bye' || outcome === 'void'}
                {t(`events.outcome.${outcome}`)}
              {:else if outcome && places.every((place) => place === 1)}
                {t('events.draw')}
              {/if}
            </small>
          </div>
        {/each}
      </section>
    {/if}
    <section>
      <h2>
        {event.round ? t('events.standings') : t('shell.playerCount', { count: event.players })}
        <small class="muted">{lines.mark}</small>
      </h2>
      {#each lines.items as line, index (index)}
        <div class={['line', { muted: line.withdrawn }]}>
          <span class="muted">{event.round ? line.place : ''}</span>
          <span>
            {memberName(line.name)}
            {#if line.withdrawn}<small>{t('events.withdrawn')}</small>{/if}
          </span>
          {#if event.round}
            <strong>
              {event.plan.kind === 'knockout' ? wordReach(event, line) : formatPoints(line.points)}
            </strong>
            {#if line.tie_breaks.length}
              <small class="muted tie-break">
                {t(`events.short.${event.tie_breaks[0]}`)}
                {formatPoints(line.tie_breaks[0])}
              </small>
            {/if}
          {/if}
        </div>
      {/each}
    </section>
  </main>
{:else if followed.error}
  <Failure error={followed.error} whole />
{/if}

<style>
  main {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.5em 2.5em;
    padding: 0.8em 1.4em;
    font-size: max(1rem, min(3.7vh, 2.1vw));
    font-variant-numeric: tabular-nums;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1em;
    width: 100%;
  }
  h1 {
    min-width: 0;
    font-size: 1.6em;
    overflow-wrap: anywhere;
  }
  h1 a {
    text-decoration: none;
  }
  header p {
    flex: none;
  }
  h2 {
    margin-bottom: 0.2em;
    font-size: 1.2em;
  }
  section {
    flex: 2 1 17em;
    min-width: 0;
  }
  section:first-of-type {
    flex-grow: 12;
  }
  .line {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: 1.8em minmax(0, 1fr);
    align-items: baseline;
    padding-block: 0.1em;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .tie-break {
    min-width: 4.5em;
    text-align: right;
  }
</style>
