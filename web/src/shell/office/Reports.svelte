<script lang="ts">
  import { api } from '../api/client';
  import type { Polled } from '../api/polled.svelte';
  import type { Report } from '../api/types';
  import { formatList, t } from '../i18n/i18n.svelte';
  import { formatAgo } from '../i18n/time';
  import { removeMessage } from '../social/moderation';
  import Failure from '../ui/Failure.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import { me } from '../visitor/signed-in.svelte';
  import { ban } from './people';

  const { reports }: { reports: Polled<Report[]> } = $props();

  async function act(work: () => Promise<unknown>) {
    await attempt(work);
    await reports.refresh();
  }
</script>

{#if reports.value}
  {#each reports.value as { table, message, author, reporters } (`${table} ${message.number}`)}
    {const names = $derived(reporters.map((name) => name ?? t('office.party.aGuest')))}
    <article class="panel stack">
      <header>
        <strong>{author?.name ?? message.name ?? t('office.party.guest')}</strong>
        {#if author && !author.role}<span class="badge">{t('office.party.guest')}</span>{/if}
        {#if author?.banned}<span class="badge">{t('office.people.banned')}</span>{/if}
        <small class="muted">{formatAgo(message.at)}</small>
      </header>
      <blockquote>{message.text}</blockquote>
      <p class="muted">
        {t('office.report.by', { names: formatList(names) })}
        <a href="/table/{table}">{t('office.report.context')}</a>
      </p>
      <div class="button-row">
        <button class="button danger" onclick={() => act(() => removeMessage(table, message))}>
          {t('office.message.remove')}
        </button>
        {#if author && !author.banned && !(author.role && author.name === me.account)}
          <button class="button danger" onclick={() => act(() => ban(author))}>
            {t('office.report.banAuthor')}
          </button>
        {/if}
        <button
          class="button"
          onclick={() => act(() => api('DELETE', `/office/reports/${table}/${message.number}`))}
        >
          {t('office.report.dismiss')}
        </button>
      </div>
    </article>
  {:else}
    <p class="panel muted">{t('office.report.none')}</p>
  {/each}
{:else if reports.error}
  <Failure error={reports.error} />
{/if}

<style>
  article {
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }
  blockquote {
    margin: 0;
    padding-left: var(--space-3);
    overflow: hidden;
    border-left: 3px solid var(--line-strong);
  }
</style>
