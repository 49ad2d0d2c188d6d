<script lang="ts">
  import { api } from '../api/client';
  import type { SessionInfo } from '../api/types';
  import { fragmentValue } from '../browser/router.svelte';
  import { t } from '../i18n/i18n.svelte';
  import { formatDate } from '../i18n/time';
  import Form from '../ui/forms/Form.svelte';
  import Loader from '../ui/Loader.svelte';
  import { attempt, toast } from '../ui/overlays/toast.svelte';
  import { queue } from '../visitor/search.svelte';
  import { hasRole, profileAddress, setMe } from '../visitor/signed-in.svelte';
  import OwnData from './OwnData.svelte';
  import PasswordField from './PasswordField.svelte';
  import Welcome from './Welcome.svelte';

  const { account }: { account: string } = $props();

  // Browsers name the ones that they descend from too, so the order matters.
  const BROWSERS = ['Edg', 'Firefox', 'Chrome', 'Safari'];
  const SYSTEMS = ['Android', 'iPhone', 'iPad', 'Windows', 'Mac', 'Linux'];

  const listSessions = () => api<SessionInfo[]>('GET', '/sessions');
  let sessions = $state.raw(listSessions());
  let passwords = $state({ old: '', new: '' });

  function device(agent: string): string {
    const known = [BROWSERS, SYSTEMS].flatMap(
      (names) => names.find((name) => agent.includes(name)) ?? [],
    );
    return known.join(', ').replace('Edg', 'Edge') || agent;
  }

  const end = (id: string) =>
    attempt(async () => {
      if (id === 'current' && queue.live) await queue.leave();
      await api('DELETE', `/sessions/${id}`);
      if (id === 'current') setMe({ account: null });
      else sessions = listSessions();
    });

  async function changePassword() {
    await api('PUT', '/me/password', { body: passwords });
    passwords = { old: '', new: '' };
    sessions = listSessions();
    toast(t('account.passwordChanged'));
  }
</script>

<div class="stack">
  {#if fragmentValue('invitation')}<p class="panel">{t('account.inviteUnused')}</p>{/if}
  {#if fragmentValue('welcome') !== null}<Welcome />{/if}
  <div class="button-row">
    <a class="button primary" href={profileAddress(account)}>{t('account.profile')}</a>
    <a class="button" href="/notices">{t('notices.link')}</a>
    {#if hasRole('admin')}<a class="button" href="/office">{t('office.title')}</a>{/if}
    <button class="button" onclick={() => end('current')}>{t('account.signOut')}</button>
  </div>
  <section class="panel stack">
    <h2>{t('account.devices')}</h2>
    <Loader promise={sessions}>
      {#snippet children(list)}
        {#each list as { id, agent, created_at: since, current } (id)}
          <div class="device">
            <span>{device(agent)}<br /><small class="muted">{formatDate(since)}</small></span>
            {#if current}
              <span class="badge">{t('account.thisDevice')}</span>
            {:else}
              <button class="button small" onclick={() => end(id)}>{t('account.revoke')}</button>
            {/if}
          </div>
        {/each}
      {/snippet}
    </Loader>
  </section>
  <Form class="panel" action={t('account.changePassword')} submit={changePassword}>
    <h2>{t('account.changePassword')}</h2>
    <PasswordField label={t('account.oldPassword')} bind:value={passwords.old} />
    <PasswordField label={t('account.newPassword')} fresh bind:value={passwords.new} />
  </Form>
  <OwnData {account} />
</div>

<style>
  .device {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }
</style>
