<!-- @component `/analysis`, and below it `game/TABLE?step=N`, `saved/ID` and `draft/ID`. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import Loader from '../ui/Loader.svelte';
  import AnalysisBoard from './AnalysisBoard.svelte';
  import { openNotebook } from './sources';
  import StartPage from './StartPage.svelte';

  const { path }: { path: string[] } = $props();

  // Opening reads what this browser keeps, and must not start again when that changes.
  // svelte-ignore state_referenced_locally
  const opening = path.length ? openNotebook(path) : null;
</script>

{#if opening}
  <Loader promise={opening} whole>
    {#snippet children(notebook)}<AnalysisBoard {notebook} />{/snippet}
    {#snippet remedy()}<a class="button" href="/analysis">{t('study.analysis.all')}</a>{/snippet}
  </Loader>
{:else}
  <StartPage />
{/if}
