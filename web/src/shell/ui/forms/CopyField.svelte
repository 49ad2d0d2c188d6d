<!-- @component A link to pass on, with a button that copies it. `children` adds buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Copy from '~icons/lucide/copy';
  import { t } from '../../i18n/i18n.svelte';
  import { toast } from '../overlays/toast.svelte';

  const { label, value, children }: { label: string; value: string; children?: Snippet } = $props();
  let input: HTMLInputElement;

  async function copy() {
    input.select();
    try {
      await navigator.clipboard.writeText(value);
      toast(t('shell.copied'));
    } catch {
      // Browsers offer the clipboard only over HTTPS and on loopback. The old way works on a LAN.
      toast(t(document.execCommand('copy') ? 'shell.copied' : 'shell.copyByHand'));
    }
  }
</script>

<div>
  <input
    bind:this={input}
    class="input"
    readonly
    aria-label={label}
    {value}
    onfocus={() => input.select()}
  />
  <button class="button" onclick={copy}><Copy aria-hidden="true" />{t('shell.copy')}</button>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
  }
  input {
    flex: 1;
    width: 0;
    font-size: var(--text-sm);
  }
</style>
