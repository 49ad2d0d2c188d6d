<script lang="ts">
  import { onMount } from 'svelte';
  import { ApiError } from './api/client';
  import { route } from './browser/router.svelte';
  import { screen } from './browser/screen.svelte';
  import { refreshLanguage } from './i18n/i18n.svelte';
  import { network } from './network/network.svelte';
  import { followDevice } from './notices/device.svelte';
  import { pageAt, pathShownFor } from './routes';
  import { announcements } from './ui/announcer.svelte';
  import ConfirmDialog from './ui/overlays/ConfirmDialog.svelte';
  import Failure from './ui/Failure.svelte';
  import Toasts from './ui/overlays/Toasts.svelte';
  import TooltipLayer from './ui/overlays/TooltipLayer.svelte';
  import { followVisitor } from './visitor/follow.svelte';

  const shown = $derived(pathShownFor(route.path));

  $effect(() => void document.body.classList.toggle('reduced-motion', screen.reducedMotion));
  onMount(() => network.follow());
  followDevice();
  followVisitor();
</script>

<svelte:window onstorage={refreshLanguage} onlanguagechange={refreshLanguage} />

{#key route.visit}
  {#await pageAt(shown) then { Page, path }}
    {#if Page}<Page {path} />{:else}<Failure error={new ApiError(404, 'no_page')} whole />{/if}
  {:catch}
    <Failure error={new ApiError(0, 'offline')} whole />
  {/await}
{/key}

<ConfirmDialog />
<TooltipLayer />
<Toasts />
<div class="sr-only" style:top="0" aria-live="polite" data-testid="announcements">
  {#each announcements as { id, text } (id)}<p>{text}</p>{/each}
</div>
