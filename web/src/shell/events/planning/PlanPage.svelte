<!-- @component Makes an event, or with an `id` changes one. -->
<script lang="ts">
  import { api, ApiError } from '../../api/client';
  import type { EventDetail } from '../../api/types';
  import { listGames, loadKit } from '../../catalogue/catalogue';
  import { t } from '../../i18n/i18n.svelte';
  import Page from '../../layout/Page.svelte';
  import Loader from '../../ui/Loader.svelte';
  import { hasRole, loadMe } from '../../visitor/signed-in.svelte';
  import { eventPath } from '../addresses';
  import PlanForm from './PlanForm.svelte';

  const { id }: { id?: string } = $props();

  async function load() {
    const [games, event] = await Promise.all([
      listGames(),
      id ? api<EventDetail>('GET', eventPath(id)) : undefined,
      loadMe(),
    ]);
    if (!(event?.is_organiser ?? hasRole('organiser'))) throw new ApiError(403, 'not_organiser');
    return { event, kits: await Promise.all(games.map(({ name }) => loadKit(name))) };
  }
</script>

<Page title={t(id ? 'events.edit' : 'events.new')} width="44rem">
  <Loader promise={load()}>
    {#snippet children({ event, kits })}<PlanForm {event} {kits} />{/snippet}
  </Loader>
</Page>
