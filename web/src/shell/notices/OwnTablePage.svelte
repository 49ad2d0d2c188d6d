<!-- @component A channel's link to a private table, which leads on only for those who sit there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/client';
  import type { FoundTable } from '../api/types';
  import { navigate } from '../browser/router.svelte';
  import { t } from '../i18n/i18n.svelte';
  import Loader from '../ui/Loader.svelte';
  import { loadMe, me } from '../visitor/signed-in.svelte';

  const { path }: { path: string[] } = $props();

  async function find(hint: string) {
    await loadMe();
    const { id } = await api<FoundTable>('GET', `/me/tables/${encodeURIComponent(hint)}`);
    navigate(`/table/${id}`, { replace: true });
  }
</script>

<Loader promise={find(untrack(() => path[0] ?? '-'))} whole>
  <p class="sr-only">{t('shell.loading')}</p>
  {#snippet remedy()}
    {#if !me.account}<a class="button primary" href="/account">{t('shell.nav.signIn')}</a>{/if}
  {/snippet}
</Loader>
