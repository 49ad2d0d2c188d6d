<!-- @component Scythe's editor: the map with a palette, and sheets for the chosen faction and the table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { screen, t } from '$shell';
  import CardsSheet from './CardsSheet.svelte';
  import EditorMap from './EditorMap.svelte';
  import MatSheet from './MatSheet.svelte';
  import type { Finding, Props } from './model';
  import Palette from './Palette.svelte';
  import SeatTabs from './SeatTabs.svelte';
  import TableSheet from './TableSheet.svelte';

  const { draft, outline, components, problems, sought, change, seatFields }: Props = $props();

  let chosenSeat = $state(untrack(() => draft.viewer));
  let chosenPart = $state<Finding['part']>('map');
  let chosenTool = $state('character');
  let erasing = $state(false);

  const seat = $derived(Math.min(chosenSeat, draft.seats.length - 1));
  const sheet = $derived({ draft, outline, components, seat, change });
  /** With room for both, the palette stays in sight beside a sheet. */
  const roomy = $derived(screen.shape === 'desk' || screen.shape === 'tablet');
  const parts = $derived((['map', 'mat', 'cards', 'table'] as const).slice(roomy ? 1 : 0));
  const part = $derived(parts.includes(chosenPart) ? chosenPart : parts[0]);

  const isToken = (tool: string) => tool === 'flag' || tool === 'trap';
  const tool = $derived(isToken(chosenTool) ? (outline.seats[seat].token ?? 'worker') : chosenTool);

  $effect(() => {
    if (!sought) return;
    chosenPart = sought.part;
    if (sought.seat !== undefined) chosenSeat = sought.seat;
  });
</script>

<div class={['scythe', screen.shape, { mapping: part === 'map' }]}>
  <div class="seats">
    <SeatTabs {...sheet} {problems} onchoose={(chosen) => (chosenSeat = chosen)} />
  </div>
  <div class="parts">
    {#each parts as each (each)}
      <button
        class={['button', 'small', { wrong: problems.some((problem) => problem.part === each) }]}
        aria-pressed={each === part}
        data-tab={each}
        onclick={() => (chosenPart = each)}
      >
        {t(`scythe.editor.part.${each}`)}
      </button>
    {/each}
  </div>
  <div class="map" hidden={screen.shape === 'phone' && part !== 'map'}>
    <EditorMap {...sheet} {tool} {erasing} {problems} focus={sought?.hex ?? ''} />
  </div>
  {#if roomy || part === 'map'}
    <div class="palette">
      <Palette {...sheet} bind:tool={() => tool, (picked) => (chosenTool = picked)} bind:erasing />
    </div>
  {/if}
  {#if part !== 'map'}
    {#key [part, seat].join()}
      <section class="sheet" aria-label={t(`scythe.editor.part.${part}`)}>
        {#if part === 'mat'}<MatSheet {...sheet} />
        {:else if part === 'cards'}<CardsSheet {...sheet} />
        {:else}<TableSheet {...sheet} {seatFields} />{/if}
      </section>
    {/key}
  {/if}
</div>

<style>
  .scythe {
    display: grid;
    gap: var(--space-1);
    height: 100%;
    font-variant-numeric: lining-nums;
  }
  .desk {
    grid-template:
      'seats parts' auto 'map sheet' minmax(0, 1fr) 'palette sheet' auto / minmax(0, 1fr)
      clamp(23rem, 33vw, 30rem);
  }
  .tablet {
    grid-template:
      'seats' auto 'map' minmax(0, 5fr) 'palette' auto 'parts' auto 'sheet' minmax(0, 4fr)
      / minmax(0, 1fr);
  }
  .phone {
    grid-template: 'seats' auto 'parts' auto 'sheet' minmax(0, 1fr) / minmax(0, 1fr);
  }
  .phone.mapping {
    grid-template: 'seats' auto 'parts' auto 'map' minmax(0, 1fr) 'palette' auto / minmax(0, 1fr);
  }
  .sideways {
    grid-template:
      'map seats' auto 'map parts' auto 'map sheet' minmax(0, 1fr) / minmax(0, 1fr)
      min(28rem, 56%);
  }
  .seats {
    grid-area: seats;
  }
  .parts {
    display: flex;
    grid-area: parts;
    gap: 3px;
  }
  .parts button {
    flex: 1;
    padding: 0 var(--space-1);
  }
  .parts [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .wrong::after {
    padding: 0.1em 0.45em;
    border-radius: 1em;
    background: var(--scythe-red);
    color: #fffaf0;
    content: '!' / '';
  }
  .map {
    position: relative;
    grid-area: map;
    overflow: clip;
    border-radius: var(--radius);
    background: radial-gradient(ellipse, #ebdcb4 45%, #cdb681 90%, #b39a66);
  }
  .palette {
    grid-area: palette;
  }
  .sideways .palette {
    grid-area: sheet;
    overflow: auto;
  }
  .sheet {
    display: grid;
    grid-area: sheet;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-3);
    padding: var(--space-2);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .sheet :global(:is(p.muted, summary)) {
    font-size: var(--text-sm);
    line-height: 1.25;
  }
</style>
