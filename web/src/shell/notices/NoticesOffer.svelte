<!-- @component On a page: a warning for someone whom no notice can reach, until they close it. -->
<script lang="ts">
  import X from '~icons/lucide/x';
  import { t } from '../i18n/i18n.svelte';
  import { device } from './device.svelte';
  import { canBeReached, loadSettings } from './settings.svelte';

  const { text }: { text: string } = $props();

  const loading = loadSettings().catch(() => null);
</script>

{#await loading then found}
  {#if found && !canBeReached(found) && !device.value.declined}
    <div>
      <p class="muted">{text} <a href="/notices">{t('notices.choose')}</a></p>
      <button
        class="button icon small quiet"
        aria-label={t('shell.close')}
        onclick={() => device.update({ declined: true })}
      >
        <X />
      </button>
    </div>
  {/if}
{/await}

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  button {
    flex: none;
  }
</style>
