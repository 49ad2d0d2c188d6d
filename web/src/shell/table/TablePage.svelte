<!-- @component `/table/ID`: finds out who is looking, and seats them. -->
<script lang="ts">
  import { ApiError } from '../api/client';
  import type { TableAnswer } from '../api/types';
  import { fragmentValue, showAddress } from '../browser/router.svelte';
  import Invitation from '../lobby/Invitation.svelte';
  import WaitingRoom from '../lobby/WaitingRoom.svelte';
  import { seatTokens } from '../session/keys';
  import { peek, Session } from '../session/session.svelte';
  import Loader from '../ui/Loader.svelte';
  import { isGathering } from '../visitor/calls';
  import Damaged from './Damaged.svelte';
  import Handover from './Handover.svelte';
  import LiveTable from './LiveTable.svelte';
  import Seated from './Seated.svelte';
  import SharedStrip from './SharedStrip.svelte';

  const { path }: { path: string[] } = $props();
  const id = $derived(path[0] ?? '');

  type Scene =
    | { session: Session; gathering: boolean }
    | { table: TableAnswer; next: number }
    | { table: TableAnswer; invitation: string };

  async function sit(table: TableAnswer, seat: number | null): Promise<Scene> {
    const session = await Session.open(id, table.game, seat);
    return { session, gathering: isGathering(session.answer) };
  }

  async function arrive(): Promise<Scene> {
    const token = fragmentValue('token');
    const invitation = fragmentValue('invitation');
    if (token) {
      seatTokens.update({ [id]: token });
      showAddress(location.pathname);
    }
    const table = await peek(id);
    const { mine, player, seats } = table;
    if (invitation && !mine.length) return { table, invitation };
    if (mine.length < 2 || table.status === 'waiting') return sit(table, mine[0] ?? null);
    // Several people share this screen, so it shows no secret until one of them takes it.
    const asked = player !== null && mine.includes(player) && !seats[player].forfeited;
    return asked && table.status === 'playing' ? { table, next: player } : sit(table, null);
  }

  let scene = $state.raw(arrive());
  const again = () => (scene = arrive());

  /** The table stays on screen until the view that replaces it is here. */
  async function share({ kit }: Session, seq: number) {
    const shared = Session.watch(kit, id, seq).then((session) => ({ session, gathering: false }));
    await Promise.allSettled([shared]);
    scene = shared;
  }
</script>

<Loader promise={scene} whole>
  {#snippet remedy(error)}
    {#if error instanceof ApiError && error.code === 'unreadable_table'}<Damaged {id} />{/if}
  {/snippet}
  {#snippet children(now)}
    {#if 'invitation' in now}
      <Invitation table={now.table} invitation={now.invitation} onseated={again} />
    {:else if 'next' in now}
      <Handover
        table={now.table}
        seat={now.next}
        ontake={() => (scene = sit(now.table, now.next))}
      />
    {:else}
      {#key now.session}
        <Seated
          session={now.session}
          onchanged={again}
          onshared={(seq) => share(now.session, seq)}
          onhandover={(next) => (scene = Promise.resolve({ table: now.session.answer, next }))}
        >
          {#if now.gathering}
            <WaitingRoom session={now.session} onchanged={again} />
          {:else}
            <LiveTable session={now.session}>
              {#snippet strip()}
                {#if now.session.together && (!now.session.ended || now.session.behind)}
                  <SharedStrip
                    session={now.session}
                    ontake={(seat) => (scene = sit(now.session.answer, seat))}
                  />
                {/if}
              {/snippet}
            </LiveTable>
          {/if}
        </Seated>
      {/key}
    {/if}
  {/snippet}
</Loader>
