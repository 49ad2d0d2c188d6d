<!-- @component Waits for a promise, and shows its value or why it failed. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/i18n.svelte';
  import Failure from './Failure.svelte';

  interface Props {
    promise: Promise<T>;
    whole?: boolean;
    children: Snippet<[T]>;
    remedy?: Snippet<[unknown]>;
  }
  const { promise, whole = false, children, remedy }: Props = $props();
</script>

{#await promise}
  <p class={['muted', { whole }]} role="status">{t('shell.loading')}</p>
{:then value}
  {@render children(value)}
{:catch error}
  <Failure {error} {whole} {remedy} />
{/await}

<style>
  p {
    display: grid;
    place-content: center;
    min-height: 8rem;
    animation: appear 0.3s 0.4s backwards;
  }
  .whole {
    min-height: 100dvh;
  }
  @keyframes appear {
    from {
      visibility: hidden;
      opacity: 0;
    }
  }
</style>
