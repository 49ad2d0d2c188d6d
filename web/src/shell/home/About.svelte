<script lang="ts">
  import { listGames } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import Page from '../layout/Page.svelte';
  import Loader from '../ui/Loader.svelte';

  const CREDITS = [
    ['Game-icons.net', 'Lorc, Delapouite et al.', 'CC BY 3.0'],
    ['Lucide', 'Lucide Contributors', 'ISC'],
    ['Alegreya', 'Huerta Tipográfica', 'OFL 1.1'],
    ['Cinzel', 'Natanael Gama', 'OFL 1.1'],
    ['Source Sans 3', 'Adobe', 'OFL 1.1'],
  ];
</script>

<Page title={t('home.about.title')} width="44rem">
  <div class="stack">
    <p>{t('home.unofficial')} {t('home.about.support')}</p>
    <Loader promise={listGames()}>
      {#snippet children(games)}
        {#each games as { name, title } (name)}
          <section class="panel">
            <h2>{title}</h2>
            <p>{t(`${name}.cover.credit`)}</p>
          </section>
        {/each}
      {/snippet}
    </Loader>
    <p>{t('home.about.models')}</p>
    <h2>{t('home.about.art')}</h2>
    <table class="data-table">
      <tbody>
        {#each CREDITS as [work, makers, licence] (work)}
          <tr><th scope="row">{work}</th><td>{makers}</td><td>{licence}</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
</Page>
