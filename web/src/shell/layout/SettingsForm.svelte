<script lang="ts">
  import { PACES, settings, type Pace } from '../browser/settings';
  import { language, LANGUAGES, setLanguage, t, type Language } from '../i18n/i18n.svelte';
  import Segments from '../ui/forms/Segments.svelte';
  import { attempt, toast } from '../ui/overlays/toast.svelte';

  const FLAGS = ['sound', 'confirmIrreversible', 'guardPresses', 'reduceMotion'] as const;

  async function setNotifications({ currentTarget: box }: { currentTarget: HTMLInputElement }) {
    const wanted = box.checked;
    box.checked = wanted && (await Notification.requestPermission()) === 'granted';
    settings.update({ notifications: box.checked });
    if (wanted && !box.checked) toast(t('shell.settings.notificationsBlocked'), { error: true });
  }
</script>

<div class="stack">
  <Segments
    label={t('shell.settings.language')}
    choices={Object.keys(LANGUAGES) as Language[]}
    word={(code) => LANGUAGES[code]}
    bind:value={language, (code) => void attempt(() => setLanguage(code))}
  />
  <Segments
    label={t('shell.settings.pace')}
    choices={Object.keys(PACES) as Pace[]}
    word={(pace) => t(`shell.pace.${pace}`)}
    bind:value={() => settings.value.pace, (pace) => settings.update({ pace })}
  />
  <div>
    {#each FLAGS as flag (flag)}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={() => settings.value[flag], (on) => settings.update({ [flag]: on })}
        />
        {t(`shell.settings.${flag}`)}
      </label>
    {/each}
    {#if !window.isSecureContext}
      <p class="muted">{t('shell.settings.notificationsNeedHttps')}</p>
    {:else if 'Notification' in window}
      <label class="check">
        <input type="checkbox" checked={settings.value.notifications} onchange={setNotifications} />
        {t('shell.settings.notifications')}
      </label>
    {/if}
  </div>
  <a href="/notices">{t('notices.link')}</a>
</div>
