<!-- @component First steps, for someone who has just joined by invitation. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import { hasRole } from '../visitor/signed-in.svelte';

  const steps = $derived(
    Object.entries({
      invite: hasRole('admin') && '/office/invitations',
      organise: hasRole('organiser') && '/events/new',
      enter: !hasRole('organiser') && '/events',
      notices: '/notices',
      play: '/',
    }),
  );
</script>

<section class="panel stack">
  <h2>{t('account.welcome.title')}</h2>
  {#each steps as [step, href] (step)}
    {#if href}<a class="button" {href}>{t(`account.welcome.${step}`)}</a>{/if}
  {/each}
</section>

<style>
  section {
    gap: var(--space-2);
    border-color: var(--accent);
  }
</style>
