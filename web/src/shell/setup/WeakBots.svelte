<!-- @component Says why the bots are weakened, if they are, and what to install. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import { network } from '../network/network.svelte';
  import RichText from '../ui/RichText.svelte';
</script>

{#if network.status?.compiled === false}
  <div role="note"><RichText text={t('setup.uncompiled')} /></div>
{/if}

<style>
  div {
    padding-left: var(--space-3);
    border-left: 3px solid var(--accent);
    font-size: var(--text-sm);
  }
</style>
