<script lang="ts">
  import { api } from '../api/client';
  import type { NoticeSettings } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import { DAY, formatMoment } from '../i18n/time';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import { me } from '../visitor/signed-in.svelte';
  import type { Settings } from './settings.svelte';

  const { settings }: { settings: Settings } = $props();

  const { days_a_year: total, days_left: left, back_at: backAt } = $derived(settings.value.pause);
  let days = $state(1);

  async function begin(event: SubmitEvent) {
    event.preventDefault();
    const text = t('notices.pause.ask', {
      days,
      until: formatMoment(Date.now() / 1000 + days * DAY),
    });
    const accept = t('notices.pause.begin');
    if (settings.busy || !(await confirm({ title: t('notices.pause.title'), text, accept })))
      return;
    await settings.change(() => api<NoticeSettings>('POST', '/me/pause', { body: { days } }));
  }

  async function end() {
    const [title, text] = [t('notices.pause.end'), t('notices.pause.askEnd')];
    if (!(await confirm({ title, text, accept: title }))) return;
    await settings.change(() => api<NoticeSettings>('DELETE', '/me/pause'));
  }
</script>

<section class="panel stack">
  <h2>{t('notices.pause.title')}</h2>
  <p>{t('notices.pause.text', { total })}</p>
  {#if !me.account}
    <p>{t('notices.pause.needsAccount')} <a href="/account">{t('shell.nav.signIn')}</a></p>
  {:else}
    <p role="status">
      {#if backAt}<strong>{t('notices.pause.until', { until: formatMoment(backAt) })}</strong>{/if}
      {t('notices.pause.left', { left })}
    </p>
    {#if backAt}
      <div><button class="button" onclick={end}>{t('notices.pause.end')}</button></div>
    {:else if left}
      <form class="button-row" onsubmit={begin}>
        <label class="check">
          {t('notices.pause.days')}
          <input class="input" type="number" bind:value={days} required min="1" max={left} />
        </label>
        <button class="button">{t('notices.pause.begin')}</button>
      </form>
    {/if}
  {/if}
</section>

<style>
  input {
    width: 5rem;
  }
</style>
