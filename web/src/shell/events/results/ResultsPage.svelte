<!-- @component Games played on a real table: entering one, and confirming those of others. -->
<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import SignInForm from '../../account/SignInForm.svelte';
  import { api } from '../../api/client';
  import { Polled } from '../../api/polled.svelte';
  import type { ResultInfo } from '../../api/types';
  import { listGames, loadKit, titleOf } from '../../catalogue/catalogue';
  import { t } from '../../i18n/i18n.svelte';
  import { formatDate } from '../../i18n/time';
  import Page from '../../layout/Page.svelte';
  import Dialog from '../../ui/overlays/Dialog.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loader from '../../ui/Loader.svelte';
  import Segments from '../../ui/forms/Segments.svelte';
  import { loadMe, me } from '../../visitor/signed-in.svelte';
  import { eventPath } from '../addresses';
  import Claim from './Claim.svelte';
  import ResultForm from './ResultForm.svelte';

  const results = new Polled(
    () => loadMe().then(() => (me.account ? api<ResultInfo[]>('GET', '/results') : [])),
    5000,
  );
  const refresh = () => results.refresh();
  const loading = Promise.all([listGames(), loadMe()]).then(([games]) =>
    Promise.all(games.map(({ name }) => loadKit(name))),
  );
  /** The game whose result is being entered. */
  let entering = $state<string>();
</script>

<Page title={t('events.real.title')} width="44rem">
  <Loader promise={loading}>
    {#snippet children(kits)}
      {const kitOf = (game?: string) => kits.find(({ name }) => name === game)}
      {const chosen = $derived(kitOf(entering))}
      <div class="stack">
        <p class="muted">{t('events.real.pageAbout')}</p>
        {#if me.account}
          <div>
            <button class="button primary" onclick={() => (entering = kits[0].name)}>
              <Plus aria-hidden="true" />{t('events.real.enter')}
            </button>
          </div>
        {:else}
          <SignInForm />
        {/if}
        {#if results.error}<Failure error={results.error} />{/if}
        {#each results.value ?? [] as result (result.id)}
          {const kit = $derived(kitOf(result.game))}
          {#if kit}
            <section class={['panel', { waits: result.can_confirm }]}>
              <h2>
                {kit.title} · {formatDate(result.played_at)}
                {#if result.event}· <a href={eventPath(result.event)}>{t('events.one')}</a>{/if}
              </h2>
              <Claim {result} {kit} onchange={refresh} />
            </section>
          {/if}
        {/each}
      </div>

      {#if chosen}
        <Dialog title={t('events.real.enter')} onclose={() => (entering = undefined)}>
          <div class="stack">
            <Segments
              label={t('events.form.game')}
              choices={kits.map(({ name }) => name)}
              word={(name) => titleOf(kits, name ?? '')}
              bind:value={entering}
            />
            {#key chosen}
              <ResultForm
                kit={chosen}
                names={[me.account ?? '', '']}
                onentered={() => refresh().then(() => (entering = undefined))}
              />
            {/key}
          </div>
        </Dialog>
      {/if}
    {/snippet}
  </Loader>
</Page>

<style>
  h2 {
    margin-bottom: var(--space-1);
    font-size: var(--text-lg);
  }
  .waits {
    border-color: var(--accent);
  }
</style>
