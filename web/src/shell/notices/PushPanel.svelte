<script lang="ts">
  import { api } from '../api/client';
  import type { DeviceInfo, NoticeSettings } from '../api/types';
  import { t } from '../i18n/i18n.svelte';
  import { formatDate } from '../i18n/time';
  import { app, obstacle, turnOff, turnOn } from './device.svelte';
  import type { Settings } from './settings.svelte';

  const { settings }: { settings: Settings } = $props();

  const MAKERS = { google: 'Chrome', mozilla: 'Firefox', apple: 'Safari', windows: 'Edge' };

  let hindrance = $state(obstacle());
  const here = $derived(settings.value.devices.filter((one) => one.current));
  const others = $derived(settings.value.devices.filter((one) => !one.current));

  const browserOf = ({ service }: DeviceInfo) =>
    Object.entries(MAKERS).find(([maker]) => service.includes(maker))?.[1] ?? service;

  const remove = ({ id }: DeviceInfo) =>
    settings.change(() => api<NoticeSettings>('DELETE', `/me/devices/${id}`));

  async function toggle() {
    if (settings.busy) return;
    if (!here.length) await settings.change(turnOn);
    else if ((await Promise.all(here.map(remove))).every(Boolean)) await turnOff().catch(() => {});
    hindrance = obstacle();
  }
</script>

<section class="panel stack">
  <h2>{t('notices.push.title')}</h2>
  <p role="status">{t(`notices.push.${hindrance ?? (here.length ? 'on' : 'off')}`)}</p>
  {#if !hindrance || here.length || app.install}
    <div class="button-row">
      {#if !hindrance || here.length}
        <button
          class={['button', { primary: !here.length }]}
          aria-disabled={settings.busy}
          onclick={toggle}
        >
          {t(here.length ? 'notices.push.turnOff' : 'notices.push.turnOn')}
        </button>
      {/if}
      {#if app.install}
        <button class="button" onclick={app.install}>{t('notices.push.install')}</button>
      {/if}
    </div>
  {/if}
  {#if others.length}<h3>{t('notices.push.others')}</h3>{/if}
  {#each others as other (other.id)}
    <div class="device">
      <span>{browserOf(other)} <small class="muted">{formatDate(other.created_at)}</small></span>
      <button class="button small" onclick={() => remove(other)}>{t('notices.remove')}</button>
    </div>
  {/each}
</section>

<style>
  .device {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }
</style>
