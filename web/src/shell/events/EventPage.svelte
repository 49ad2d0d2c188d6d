<script lang="ts">
  import { untrack } from 'svelte';
  import { loadKit } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loader from '../ui/Loader.svelte';
  import { eventPath } from './addresses';
  import EventFacts from './EventFacts.svelte';
  import { FollowedEvent } from './followed.svelte';
  import MyPart from './MyPart.svelte';
  import OrganiserBar from './OrganiserBar.svelte';
  import Rounds from './Rounds.svelte';
  import Standings from './Standings.svelte';

  const { id }: { id: string } = $props();

  const followed = new FollowedEvent(untrack(() => id));
  const event = $derived(followed.value);
  const game = $derived(event?.plan.game);
  const loading = $derived(game ? loadKit(game) : undefined);
</script>

<Page title={event?.plan.name ?? t('events.title')}>
  {#if event && loading}
    <Loader promise={loading}>
      {#snippet children(kit)}
        <div class="stack">
          <EventFacts {event} {kit} />
          <MyPart {event} {followed} {kit} />
          {#if event.is_organiser}<OrganiserBar {event} {followed} />{/if}
          <div class={['columns', { started: event.round }]}>
            {#if event.round}<Rounds {event} {followed} {kit} />{/if}
            <Standings {event} {followed} />
          </div>
          <div class="button-row">
            <a class="button" href="{eventPath(id)}/projector">{t('events.projector')}</a>
            {#each event.round ? ['standings', 'games'] : [] as sheet (sheet)}
              <a class="button" href="/api{eventPath(id)}/{sheet}.csv" download>
                {t(`events.csv.${sheet}`)}
              </a>
            {/each}
          </div>
        </div>
      {/snippet}
    </Loader>
  {:else if followed.error}
    <Failure error={followed.error} />
  {:else}
    <p class="muted" role="status">{t('shell.loading')}</p>
  {/if}
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }
  @media (width >= 900px) {
    .started {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
