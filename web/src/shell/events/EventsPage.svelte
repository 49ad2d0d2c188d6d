<!-- @component Everything under `/events`. -->
<script lang="ts">
  import EventList from './EventList.svelte';
  import EventPage from './EventPage.svelte';
  import PlanPage from './planning/PlanPage.svelte';
  import Projector from './Projector.svelte';

  const { path }: { path: string[] } = $props();
  const [id, part] = $derived(path);
</script>

{#if !id}
  <EventList />
{:else if id === 'new'}
  <PlanPage />
{:else if part === 'edit'}
  <PlanPage {id} />
{:else if part === 'projector'}
  <Projector {id} />
{:else}
  <EventPage {id} />
{/if}
