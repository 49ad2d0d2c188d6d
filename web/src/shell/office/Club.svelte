<!-- @component Seasons and backups. -->
<script lang="ts">
  import PasswordField from '../account/PasswordField.svelte';
  import { api } from '../api/client';
  import { download } from '../api/download';
  import type { Season } from '../api/types';
  import { seasonName } from '../catalogue/seasons';
  import { t } from '../i18n/i18n.svelte';
  import { formatDate } from '../i18n/time';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import Form from '../ui/forms/Form.svelte';
  import Loader from '../ui/Loader.svelte';
  import { toast } from '../ui/overlays/toast.svelte';

  const currentSeason = async () => (await api<Season[]>('GET', '/seasons'))[0];
  let season = $state.raw(currentSeason());
  let name = $state('');
  let password = $state('');

  async function startSeason(old: Season) {
    const question = {
      title: t('office.season.surely', { name: seasonName(old) }),
      text: t('office.season.about'),
      accept: t('office.season.start'),
      danger: true,
    };
    if (!(await confirm(question))) return;
    const body = { name: name.trim() || null, after: old.number };
    const started = await api<Season>('POST', '/office/seasons', { body });
    [season, name] = [Promise.resolve(started), ''];
    toast(t('office.season.started', { name: seasonName(started) }));
  }

  async function backUp() {
    await download('POST', '/office/backup', { password });
    password = '';
  }
</script>

<Loader promise={season}>
  {#snippet children(current)}
    <Form class="panel" action={t('office.season.start')} submit={() => startSeason(current)}>
      <h2>{t('account.season')}</h2>
      <p>
        {t('office.season.now', {
          name: seasonName(current),
          date: formatDate(current.started_at),
        })}
        {t('office.season.about')}
      </p>
      <label class="field">
        <span>{t('office.season.name')}</span>
        <input class="input" bind:value={name} maxlength="100" autocomplete="off" />
      </label>
    </Form>
  {/snippet}
</Loader>

<Form class="panel" action={t('office.backup.download')} submit={backUp}>
  <h2>{t('office.backup.title')}</h2>
  <p>{t('office.backup.about')}</p>
  <PasswordField label={t('office.backup.password')} bind:value={password} />
</Form>
