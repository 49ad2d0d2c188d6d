<!-- @component Around links to pass on: asks to open to the network first, and helps if they fail. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../i18n/i18n.svelte';
  import RichText from '../ui/RichText.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import { network } from './network.svelte';

  const { children }: { children: Snippet } = $props();
  const id = $props.id();
  let root: HTMLElement;

  onMount(() => void network.refresh());

  /** The pressed button goes away, and the focus must not be lost with it. */
  async function answer(work: () => Promise<unknown>) {
    await attempt(work);
    if (network.origin) root?.focus({ preventScroll: true });
  }

  const open = () => answer(() => network.setOpen(true));
  const stayClosed = () => answer(() => network.settleForLocalLinks());
</script>

{#snippet openButton()}
  <button class="button primary" aria-disabled={network.switching} onclick={open}>
    {t('network.open')}
  </button>
{/snippet}

<div class="stack" tabindex="-1" bind:this={root}>
  {#if network.closed && !network.localLinks}
    <section class="question stack" aria-labelledby={id}>
      <h3 {id}>{t('network.question')}</h3>
      <p>{t('network.meaning')}</p>
      <small class="muted">{t('network.firewallMayAsk')}</small>
      <div class="button-row">
        {@render openButton()}
        <button class="button" onclick={stayClosed}>{t('network.stayClosed')}</button>
      </div>
    </section>
  {:else if network.closed}
    <div class="question stack">
      <p>{t('network.localLinks')}</p>
      <p>{@render openButton()}</p>
    </div>
  {:else if network.status && !network.url}
    <p class="form-error">{t(network.status.open ? 'network.lost' : 'network.loopbackServer')}</p>
  {/if}

  {@render children()}

  {#if network.urls.length > 1}
    <label class="field">
      <span>{t('network.address')}</span>
      <select class="input" bind:value={network.url}>
        {#each network.urls as url (url)}<option value={url}>{new URL(url).host}</option>{/each}
      </select>
      <small class="muted">{t('network.severalAddresses')}</small>
    </label>
  {/if}
  {#if network.url && network.url !== location.origin}
    <details>
      <summary>{t('network.trouble')}</summary>
      <RichText text={t('network.advice')} />
    </details>
  {/if}
</div>

<style>
  [tabindex] {
    outline: 0;
  }
  .question {
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4) var(--space-4);
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface-raised);
  }
  summary {
    padding: var(--space-1) 0;
    color: var(--accent);
    cursor: pointer;
  }
</style>
