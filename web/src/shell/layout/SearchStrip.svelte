<!-- @component Away from the ranked page, a reminder that a live search goes on. -->
<script lang="ts">
  import { route } from '../browser/router.svelte';
  import { t } from '../i18n/i18n.svelte';
  import { queue } from '../visitor/search.svelte';
</script>

{#if queue.live && route.path !== '/ranked'}
  <div class="button-row">
    <p role="status">{t('account.stillSearching')}</p>
    <button class="button small" onclick={queue.leave}>{t('shell.cancel')}</button>
  </div>
{/if}

<style>
  div {
    justify-content: center;
    padding: var(--space-2) var(--space-4);
    background: var(--surface-raised);
  }
</style>
