<!-- @component While the local network is let in, says so, and offers to close it out again. -->
<script lang="ts">
  import Wifi from '~icons/lucide/wifi';
  import { t } from '../i18n/i18n.svelte';
  import { confirm } from '../ui/overlays/confirm.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import { network } from './network.svelte';

  async function close() {
    const sure = await confirm({
      title: t('network.closing.title'),
      text: t('network.closing.text'),
      accept: t('network.close'),
      danger: true,
    });
    if (sure) await attempt(() => network.setOpen(false));
  }
</script>

{#if network.opened}
  <div class="button-row">
    <p role="status">
      <Wifi aria-hidden="true" />
      {network.url ? t('network.openAt', { url: network.url }) : t('network.isOpen')}
    </p>
    <button class="button small" disabled={network.switching} onclick={close}>
      {t('network.close')}
    </button>
  </div>
{/if}

<style>
  div {
    justify-content: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-1) var(--space-4);
    background: var(--surface-raised);
    font-size: var(--text-sm);
    text-align: center;
  }
  p :global(svg) {
    margin-right: var(--space-1);
    color: var(--gain);
    vertical-align: -0.2em;
  }
</style>
