<!-- @component The standings with their tie-breaks, or before the start who has signed up. -->
<script lang="ts">
  import UserMinus from '~icons/lucide/user-round-minus';
  import type { EventDetail } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import { tooltip } from '../ui/overlays/tooltip.svelte';
  import { me, profileAddress } from '../visitor/signed-in.svelte';
  import { entrantPath } from './addresses';
  import type { FollowedEvent } from './followed.svelte';
  import { formatPoints, memberName, wordReach } from './wording';

  const { event, followed }: { event: EventDetail; followed: FollowedEvent } = $props();

  const kind = $derived(event.plan.kind);
  const started = $derived(event.round > 0);
  const byPoints = $derived(started && kind !== 'knockout');
  const mayWithdraw = $derived(event.is_organiser && ['open', 'running'].includes(event.status));
  const heading = $derived(
    started ? t('events.standings') : t('shell.playerCount', { count: event.players }),
  );

  async function withdraw(name: string) {
    const title = t('events.withdrawMember', { name });
    const text = t('events.withdrawAbout');
    if (await confirm({ title, text, accept: t('events.withdrawThem'), danger: true })) {
      await followed.press('DELETE', entrantPath(event.id, name));
    }
  }
</script>

{#snippet short(column: string)}
  <th class="number">
    <abbr title={t(`events.column.${column}`)}>{t(`events.short.${column}`)}</abbr>
  </th>
{/snippet}

<section class="panel stack" data-testid="standings">
  <h2>{heading}</h2>
  {#if event.standings.length}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scrolls" tabindex="0" role="group" aria-label={heading}>
      <table class="data-table">
        <thead>
          <tr>
            <th>#</th>
            <th class="name">{t('account.column.player')}</th>
            {#if byPoints}
              {#each ['points', 'games', ...event.tie_breaks] as column (column)}
                {@render short(column)}
              {/each}
            {:else if started}
              <th>{t('events.column.reached')}</th>
            {/if}
            {#if mayWithdraw}<th><span class="sr-only">{t('events.withdrawThem')}</span></th>{/if}
          </tr>
        </thead>
        <tbody>
          {#each event.standings as line, index (line.name ?? index)}
            {const { name, withdrawn } = $derived(line)}
            <tr class={{ mine: name && name === me.account }}>
              <td>{started ? line.place : index + 1}</td>
              <th scope="row" class="name">
                {#if name}<a href={profileAddress(name)}>{name}</a>{:else}{memberName(name)}{/if}
                {#if withdrawn}<small class="muted">{t('events.withdrawn')}</small>{/if}
              </th>
              {#if byPoints}
                <td class="number"><strong>{formatPoints(line.points)}</strong></td>
                {#each [line.games, ...line.tie_breaks] as value, at (at)}
                  <td class="number muted">{formatPoints(value)}</td>
                {/each}
              {:else if started}
                <td>{wordReach(event, line)}</td>
              {/if}
              {#if mayWithdraw}
                <td class="act">
                  {#if name && !withdrawn}
                    <button
                      class="button icon small quiet"
                      aria-label={t('events.withdrawMember', { name })}
                      onclick={() => withdraw(name)}
                      {@attach tooltip(() => t('events.withdrawMember', { name }))}
                    >
                      <UserMinus />
                    </button>
                  {/if}
                </td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {:else}
    <p class="muted">{t('events.nobodyYet')}</p>
  {/if}
  <div class="muted rules">
    <p>{t(`events.scoring.${kind}`, { size: event.plan.table_size })}</p>
    {#if event.tie_breaks.length}
      <p>{t('events.scoring.ties')}</p>
      <ol>
        {#each event.tie_breaks as name (name)}
          <li><strong>{t(`events.short.${name}`)}</strong>: {t(`events.column.${name}`)}</li>
        {/each}
      </ol>
    {/if}
  </div>
</section>

<style>
  section {
    gap: var(--space-2);
  }
  .scrolls {
    position: relative;
  }
  .data-table :is(th, td) {
    padding-inline: var(--space-1);
  }
  .data-table .name {
    width: 100%;
    min-width: 5rem;
    overflow-wrap: anywhere;
  }
  .name a {
    display: inline-block;
    min-width: 1.5rem;
    min-height: 1.5rem;
  }
  .name small {
    font-weight: 400;
  }
  td {
    white-space: nowrap;
  }
  .data-table .number {
    padding-left: clamp(var(--space-1), 2vw, var(--space-4));
    text-align: right;
  }
  .data-table .act {
    padding-block: 0;
  }
  .mine {
    background: var(--surface-raised);
  }
  .rules {
    font-size: var(--text-sm);
  }
  ol {
    margin: 0;
    padding-left: 1.25em;
  }
</style>
