<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import { api } from '../api/client';
  import type { EventSummary } from '../api/types';
  import { listGames, titleOf } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Loader from '../ui/Loader.svelte';
  import { hasRole } from '../visitor/signed-in.svelte';
  import { eventPath } from './addresses';
  import { formatMoment, wordStatus } from './wording';

  const GROUPS = ['running', 'open', 'finished'];
</script>

<Page title={t('events.title')} width="52rem">
  <div class="stack">
    <div class="button-row">
      {#if hasRole('organiser')}
        <a class="button primary" href="/events/new">
          <Plus aria-hidden="true" />{t('events.new')}
        </a>
      {/if}
      <a class="button" href="/results">{t('events.real.title')}</a>
    </div>
    <Loader promise={Promise.all([api<EventSummary[]>('GET', '/events'), listGames()])}>
      {#snippet children([events, games])}
        {#each GROUPS as group (group)}
          {const some = $derived(events.filter(({ status }) => status === group))}
          {#if some.length}
            <section class="stack">
              <h2>{t(`events.group.${group}`)}</h2>
              {#each some as event (event.id)}
                {const { plan } = $derived(event)}
                <a class="panel" href={eventPath(event.id)}>
                  <h3>{plan.name}</h3>
                  {#if event.entered}<span class="badge primary">{t('events.youPlay')}</span>{/if}
                  <p class="muted">
                    {[
                      titleOf(games, plan.game),
                      t(`events.kind.${plan.kind}`),
                      t('shell.playerCount', { count: event.players }),
                      group === 'open' && plan.starts_at
                        ? formatMoment(plan.starts_at)
                        : wordStatus(event),
                    ].join(' · ')}
                  </p>
                </a>
              {/each}
            </section>
          {/if}
        {/each}
        {#if !events.length}
          <p class="muted">
            {t(hasRole('organiser') ? 'events.noneYet' : 'events.noneForMembers')}
          </p>
        {/if}
      {/snippet}
    </Loader>
  </div>
</Page>

<style>
  section {
    gap: var(--space-2);
  }
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-1) var(--space-2);
    color: inherit;
    text-decoration: none;
  }
  .panel:hover {
    border-color: var(--accent);
  }
  h3 {
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }
  .panel p {
    grid-column: 1 / -1;
  }
</style>
