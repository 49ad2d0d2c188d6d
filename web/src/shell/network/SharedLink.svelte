<!-- @component A link to pass on, with its QR code. It belongs inside `Sharing`. -->
<script lang="ts">
  import Qr from '~icons/lucide/qr-code';
  import { t } from '../i18n/i18n.svelte';
  import CopyField from '../ui/forms/CopyField.svelte';
  import { tooltip } from '../ui/overlays/tooltip.svelte';
  import { network } from './network.svelte';
  import QrCode from './QrCode.svelte';

  interface Props {
    label: string;
    path: string;
    /** Show the code unasked. With two in sight, a camera may read the wrong one. */
    foremost?: boolean;
    warning?: string;
  }
  const { label, path, foremost = false, warning }: Props = $props();

  let codeShown = $derived(foremost);
  const link = $derived(`${network.origin}${path}`);
  const codeLabel = $derived(t('network.qrCode', { link: label }));
</script>

{#if network.origin}
  <div class="field">
    <span>{label}</span>
    <CopyField {label} value={link}>
      {#if network.url}
        <button
          class="button icon"
          aria-label={codeLabel}
          aria-expanded={codeShown}
          onclick={() => (codeShown = !codeShown)}
          {@attach tooltip(() => t(codeShown ? 'network.hideCode' : 'network.showCode'))}
        >
          <Qr />
        </button>
      {/if}
    </CopyField>
    {#if warning}<small class="muted">{warning}</small>{/if}
    {#if codeShown && network.url}
      <div class="code">
        <QrCode text={link} label={codeLabel} />
        <small class="muted">
          {t('network.scan')}
          {#if network.url !== location.origin}{t('network.sameWifi')}{/if}
        </small>
      </div>
    {/if}
  </div>
{/if}

<style>
  .code {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
    margin-top: var(--space-1);
  }
  .code small {
    flex: 1 1 7rem;
  }
</style>
