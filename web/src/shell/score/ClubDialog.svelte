<!-- @component Enters a real table's result for the club, after signing in if need be. -->
<script lang="ts">
  import SignInForm from '../account/SignInForm.svelte';
  import type { Kit } from '../catalogue/catalogue';
  import ResultForm from '../events/results/ResultForm.svelte';
  import { t } from '../i18n/i18n.svelte';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import { me } from '../visitor/signed-in.svelte';
  import { save, type Saved } from './saved';

  const { kit, result, onclose }: { kit: Kit; result: Saved; onclose: () => void } = $props();

  async function onentered() {
    save({ ...result, sent: true });
    onclose();
  }
</script>

<Dialog title={t('study.score.count')} {onclose}>
  <div class="stack">
    {#if me.account}
      <p class="muted">{t('study.score.memberNames')}</p>
      <ResultForm {kit} names={result.players.map(({ name }) => name)} known={result} {onentered} />
    {:else}
      <p class="muted">{t('study.score.signIn')}</p>
      <SignInForm />
    {/if}
  </div>
</Dialog>
