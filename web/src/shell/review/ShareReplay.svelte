<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import SharedLink from '../network/SharedLink.svelte';
  import Sharing from '../network/Sharing.svelte';

  const { path }: { path: string } = $props();
  let asked = $state(false);
</script>

<p>
  <button class="link" aria-expanded={asked} onclick={() => (asked = true)}>
    {t('review.share')}
  </button>
</p>
{#if asked}<Sharing><SharedLink label={t('review.link')} {path} foremost /></Sharing>{/if}
