<!-- @component What a club for members only has for everyone else. -->
<script lang="ts">
  import { listGames } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import Loader from '../ui/Loader.svelte';
</script>

<section class="panel stack">
  <h2>{t('account.openToAll')}</h2>
  <Loader promise={listGames()}>
    {#snippet children(games)}
      {#each games as { name, title } (name)}
        <div class="button-row" role="group" aria-label={title}>
          <strong>{title}</strong>
          <a class="button" href="/learn/{name}">{t('home.learn')}</a>
          <a class="button" href="/guide/{name}">{t('home.rules')}</a>
        </div>
      {/each}
    {/snippet}
  </Loader>
</section>

<style>
  strong {
    flex: 1 0 4.5rem;
  }
</style>
