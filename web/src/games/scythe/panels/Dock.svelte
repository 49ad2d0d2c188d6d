<!-- @component A phone's lower edge: one of the player's mats at a time, and drawers for the rest. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Drawer, hasChat, screen, t, UnreadMark } from '$shell';
  import type { Play } from '../play/play.svelte';

  type Leaf = 'mat' | 'faction' | 'cards';
  type Props = Record<Leaf | 'tracks' | 'purse', Snippet> & {
    play: Play;
    /** Whether an open leaf leaves too little of the map, as between a replay's bars. */
    cramped: boolean;
  };
  const { play, cramped, tracks, purse, ...leaves }: Props = $props();

  const LEAVES: Leaf[] = ['mat', 'faction', 'cards'];
  /** Decisions that are answered on the mat, or made with an eye on its prices. */
  const ON_THE_MAT = ['turn', 'upgrade', 'build', 'enlist', 'resources'];

  /** The leaf that the decision is answered on. None leaves the room to the map. */
  const needed = $derived.by((): Leaf | null => {
    const { task, held, table } = play;
    const isUpright = screen.shape === 'phone';
    // Arrows that are only to be looked at need the room too.
    const hasArrows = table.sketches?.some(({ marks }) => marks.some(({ from }) => from));
    if (hasArrows && isUpright && table.actions.length === 0) return null;
    // Someone who only watches needs the map more than the mat.
    if (cramped && isUpright && table.readOnly) return null;
    // What is in hand goes on the map, which then needs the room.
    if (/^(unit|gain|spend|deploy|build):/.test(held ?? '') && isUpright) return null;
    // Sideways the tray takes the leaf's place.
    if ((held?.startsWith('unit:') || task?.kind === 'resources') && !isUpright) return null;
    if (
      table.hint[0]?.startsWith('objective:') ||
      task?.kind === 'discard' ||
      task?.kind === 'coerce' ||
      (task?.kind === 'spend' && play.starting('discard').length > 0)
    )
      return 'cards';
    if (task?.kind === 'deploy' || held?.startsWith('enlist:')) return 'faction';
    if (task) return ON_THE_MAT.includes(task.kind) ? 'mat' : null;
    return table.view.combat || table.view.auction ? null : 'mat';
  });
  const advice = $derived(play.table.hint.join());
  // A hint brings back the leaf that it points at, whichever the player has turned to.
  let open = $derived.by(() => {
    void advice;
    return needed;
  });
  let drawer = $state<'tracks' | 'log' | null>(null);
  const revealable = $derived(play.starting('objective').length > 0);
  const labelOf = (name: string) =>
    t(name === 'log' && hasChat() ? 'online.chat' : `scythe.dock.${name}`);
</script>

{#if open !== 'mat'}<div class={['purse', { shared: open }]}>{@render purse()}</div>{/if}
{#if open}<div class="leaf">{@render leaves[open]()}</div>{/if}
<div class="tabs">
  {#each LEAVES as leaf (leaf)}
    <button
      class={['button', 'small', 'quiet', { calling: leaf === 'cards' && revealable }]}
      aria-expanded={open === leaf}
      data-tab={leaf}
      onclick={() => (open = open === leaf ? null : leaf)}
    >
      {t(`scythe.dock.${leaf}`)}
    </button>
  {/each}
  {#each ['tracks', 'log'] as const as name (name)}
    <button
      class="button small quiet"
      aria-haspopup="dialog"
      data-tab={name}
      onclick={() => (drawer = name)}
    >
      {labelOf(name)}
      {#if name === 'log'}<UnreadMark />{/if}
    </button>
  {/each}
  {@render play.table.pieces.menu()}
</div>

{#if drawer}
  <Drawer title={labelOf(drawer)} onclose={() => (drawer = null)}>
    {#if drawer === 'tracks'}{@render tracks()}{:else}<div class="log">
        {@render play.table.pieces.log()}
      </div>{/if}
  </Drawer>
{/if}

<style>
  .purse {
    grid-area: leaf;
    justify-self: center;
    align-self: center;
  }
  .leaf {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex: none;
    grid-area: leaf;
    min-height: 12.5rem;
  }
  /* A result needs the room. */
  :global(
      .scythe:has(
        [data-part='reveal'],
        [data-part='run'],
        [data-part='peek'],
        [data-part='recital']
      )
    )
    .leaf {
    display: none;
  }
  .tabs {
    grid-area: tabs;
    display: flex;
    gap: 2px;
  }
  .tabs > .small {
    position: relative;
    flex: 1 1 auto;
    min-height: 2.5rem;
    padding: 0 var(--space-1);
  }
  .tabs > [aria-expanded='true'] {
    background: var(--surface-raised);
    color: var(--accent);
  }
  .tabs > .calling {
    border-color: var(--glow);
    box-shadow: 0 0 6px var(--glow);
  }
  .log {
    height: 60dvh;
  }
  @media (width >= 560px) and (height < 500px) {
    .shared {
      display: none;
    }
    .tabs > :global(.button) {
      --control: 2rem;
      min-height: 2rem;
    }
  }
</style>
