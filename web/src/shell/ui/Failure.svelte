<!-- @component Says why something could not be loaded. `whole` makes it a page of its own. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Compass from '~icons/game-icons/compass';
  import { wordError } from '../api/client';
  import { isRefusal } from '../api/resend';
  import { t } from '../i18n/i18n.svelte';

  interface Props {
    error: unknown;
    whole?: boolean;
    /** A way out of this error in particular. */
    remedy?: Snippet<[unknown]>;
  }
  const { error, whole = false, remedy }: Props = $props();
</script>

<svelte:element this={whole ? 'main' : 'div'} class={['failure', { whole }]}>
  <Compass font-size="3rem" class="muted" aria-hidden="true" />
  <p role="alert">{wordError(error)}</p>
  <div>
    {#if !isRefusal(error)}
      <button class="button primary" onclick={() => location.reload()}>{t('shell.retry')}</button>
    {/if}
    {@render remedy?.(error)}
    <a class="button" href="/">{t('shell.frontPage')}</a>
  </div>
</svelte:element>

<style>
  .failure {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }
  .whole {
    min-height: 100dvh;
  }
  p {
    max-width: 34rem;
    font: var(--text-xl) var(--font-serif);
  }
</style>
