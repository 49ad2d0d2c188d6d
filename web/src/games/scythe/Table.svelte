<script lang="ts">
  import { tick } from 'svelte';
  import { screen, t, type TableProps } from '$shell';
  import AutomaPanel from './automa/AutomaPanel.svelte';
  import { Recital } from './automa/recital.svelte';
  import Secrets from './cards/Secrets.svelte';
  import Board from './map/Board.svelte';
  import FactionMat from './mats/FactionMat.svelte';
  import PlayerMat from './mats/PlayerMat.svelte';
  import Purse from './mats/Purse.svelte';
  import type { Scythe } from './model';
  import Dock from './panels/Dock.svelte';
  import Players from './panels/Players.svelte';
  import SeatDialog from './panels/SeatDialog.svelte';
  import Tracks from './panels/Tracks.svelte';
  import TurnButtons from './panels/TurnButtons.svelte';
  import { KeyboardFocus } from './play/focus';
  import { March } from './play/march.svelte';
  import { Play } from './play/play.svelte';
  import Auction from './stages/Auction.svelte';
  import { setCovering, type Cover } from './stages/cover';
  import { Outcome } from './stages/outcome.svelte';
  import { followSealedRun } from './stages/sealed-run';
  import SealedBids from './stages/SealedBids.svelte';
  import Stages from './stages/Stages.svelte';
  import Tray from './stages/Tray.svelte';
  import { wordPrompt } from './words/prompt';

  const props: TableProps<Scythe> = $props();
  const recital = new Recital(() => props);
  const play = new Play(() => recital.table);
  const march = new March(play);
  const outcome = new Outcome(play);
  const sealedRun = followSealedRun(play);
  const keyboard = new KeyboardFocus();

  const { view, components, pieces } = $derived(recital.table);
  const { scene } = $derived(recital);
  /** On a phone, upright or sideways, the player's mats take turns in a dock. */
  const docked = $derived(screen.shape === 'phone' || screen.shape === 'sideways');
  let root: HTMLElement;
  let opened = $state<number | null>(null);
  let pair = $state(0);
  let width = $state(innerWidth);
  let height = $state(innerHeight);
  let cover = $state.raw<Cover | null>(null);
  setCovering((latest) => (cover = latest));

  /** Whose mats lie below the map: the viewer's, or for a spectator those of the seat on turn. */
  const own = $derived(
    view.automa
      ? view.seats[1 - view.automa.seat]
      : view.seats[view.auction ? pair : (props.seat ?? view.turn.seat)],
  );
  /** While a lesson's text is read, the Automa's card matters more than the mat. */
  const reading = $derived(view.automa?.card && play.task && props.actions.length === 0);
  const decision = $derived(
    [play.gestures, play.held, outcome.result?.hex, ...recital.table.actions].join(),
  );

  $effect(() => {
    if (decision && recital.table.actions.length > 0)
      void tick().then(() => root && keyboard.advance(root));
  });

  $effect(() =>
    play.held || play.partSwitch?.held ? props.holding(() => play.drop()) : undefined,
  );

  function onkeydowncapture({ key, target }: KeyboardEvent) {
    keyboard.onkeydown();
    if (key === 'Escape') play.drop();
    if (key.toLowerCase() === 's' && !(target instanceof HTMLInputElement)) recital.skip();
  }
</script>

<svelte:window {onkeydowncapture} onpointerdowncapture={keyboard.onpointerdown} />

{#snippet purse()}<Purse seat={own} />{/snippet}
{#snippet mat()}
  {#if own.mat}<PlayerMat mat={own.mat} holdings={own} {components} {play}>
      {@render purse()}
    </PlayerMat>{/if}
{/snippet}
{#snippet faction()}
  <FactionMat
    faction={own.faction}
    holdings={own}
    {components}
    players={view.seats.length}
    {play}
  />
{/snippet}
{#snippet cards()}
  {#if view.auction}<p class="muted undealt">{t('scythe.auction.undealt')}</p>
  {:else}<Secrets seat={own} {components} {play} />{/if}
{/snippet}
{#snippet tracks()}<Tracks {view} {components} mine={own} />{/snippet}
{#snippet tracker()}<AutomaPanel {view} {components} {recital} only="tracker" />{/snippet}
{#snippet history()}
  <AutomaPanel {view} {components} {recital} />
  <div class="log">{@render pieces.log()}</div>
{/snippet}

<div
  class={['scythe', screen.shape, { docked, solo: view.automa, wide: width >= 1200 }]}
  bind:this={root}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  <div class="seats">
    {#if docked}<div class="advice" data-hint-room></div>{/if}
    <Players {play} compact={docked} onopen={(seat) => (opened = seat)} />
    {#if screen.shape === 'phone'}{@render tracker()}
    {:else if screen.shape === 'desk'}{@render history()}{/if}
  </div>

  <div class="map" data-part="map">
    <Board {play} {march} {scene} {cover} />
  </div>

  {#if screen.shape === 'sideways' && view.automa}<div class="tracker">
      {@render tracker()}
    </div>{/if}

  <div class="bar">
    {@render pieces.prompt(
      scene && !docked
        ? scene.word(play.wording)
        : wordPrompt(play, march, outcome.result !== null),
    )}
    <div class="buttons">
      {#if scene}
        <button class="button small" data-testid="skip-automa" onclick={() => recital.skip()}>
          {t('scythe.automa.skip')}
        </button>
      {/if}
      <TurnButtons {play} />
      {@render pieces.undo()}
      {#if !docked}{@render pieces.menu()}{/if}
    </div>
  </div>

  {#if view.auction && view.options.bidding === 'sealed'}
    {#key props.seat}<SealedBids {play} shown={pair} onshow={(index) => (pair = index)} />{/key}
  {:else if view.auction}
    <Auction {play} standings={view.auction} shown={pair} onshow={(index) => (pair = index)} />
  {:else}
    <Stages {play} {outcome} {sealedRun} />
  {/if}

  {#if docked}
    {#if scene || reading}
      <div class="recital" data-part="recital">
        <AutomaPanel {view} {components} {recital} only="card" />
        {#if scene}<p aria-live="polite">{scene.word(play.wording)}</p>{/if}
      </div>
    {/if}
    <Tray {play} {march} />
    <Dock {play} cramped={height < 550} {mat} {faction} {cards} {tracks} {purse} />
  {:else}
    <div class="faction">{@render faction()}</div>
    <div class="mat">{@render mat()}<Tray {play} {march} /></div>
    <div class="cards">{@render cards()}</div>
    <section class="tracks" aria-label={t('scythe.dock.tracks')}>{@render tracks()}</section>
    {#if screen.shape === 'tablet'}<div class="history">{@render history()}</div>{/if}
  {/if}

  {#if opened !== null}<SeatDialog
      {play}
      {recital}
      seat={opened}
      onclose={() => (opened = null)}
    />{/if}
</div>

<style>
  .scythe {
    position: relative;
    height: 100%;
    overflow: auto;
    font-variant-numeric: lining-nums;
  }
  .desk,
  .tablet {
    display: grid;
    gap: 0.375rem;
    padding: 0.375rem;
  }
  .desk {
    grid-template:
      'seats map tracks' minmax(16rem, 1fr)
      'seats bar bar' auto
      'faction mat cards' minmax(14rem, auto)
      / clamp(14rem, 19.5%, 22rem) minmax(0, 1fr) clamp(15.5rem, 21.5%, 23rem);
  }
  /* Its own width counts, since a panel may stand beside it. */
  .desk.wide {
    grid-template-areas: 'seats map tracks' 'seats bar tracks' 'faction mat cards';
  }
  .tablet {
    grid-template:
      'seats seats seats' auto
      'map map tracks' minmax(16rem, 1fr)
      'bar bar bar' auto
      'mat mat mat' auto
      'faction cards history' minmax(14rem, auto)
      / minmax(0, 1fr) minmax(0, 1.25fr) 15.5rem;
  }
  .docked {
    gap: var(--space-1);
    padding: var(--space-1);
  }
  .phone {
    display: flex;
    flex-direction: column;
  }
  /* The dock's parts and the tray name their own areas. */
  .sideways {
    display: grid;
    grid-template:
      'seats bar' auto
      'map tray' minmax(0, 1fr)
      'map leaf' auto
      'map tabs' auto
      / minmax(0, 1fr) min(25rem, 56%);
    row-gap: 2px;
  }
  /* Under the scores, the Automa's tracker would push the mat down too. */
  .sideways.solo {
    grid-template-areas: 'seats bar' 'map tray' 'map leaf' 'tracker tabs';
  }
  .tracker {
    --space-height: 0.95rem;
    grid-area: tracker;
    align-self: center;
  }
  .seats,
  .history {
    display: flex;
    flex: none;
    flex-direction: column;
    grid-area: seats;
    gap: 0.375rem;
    min-height: 0;
  }
  .history {
    grid-area: history;
  }
  .docked .seats {
    position: relative;
    gap: 2px;
  }
  /* A hint may point anywhere on the small map, so its words lie over the scores. */
  .advice {
    --text-sm: 0.8125rem;
    position: absolute;
    inset: 0 0 auto;
    z-index: 100;
    pointer-events: none;
  }
  .log,
  .tracks {
    min-height: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .log {
    flex: 1 1 0;
    overflow: hidden;
  }
  .tracks {
    grid-area: tracks;
    padding: var(--space-1) var(--space-2) var(--space-2);
  }
  .map {
    position: relative;
    flex: 1;
    grid-area: map;
    min-height: 3rem;
    overflow: clip;
    border-radius: var(--radius);
    background:
      linear-gradient(rgb(90 66 25 / 0.1) 1px, transparent 1px) center / 5rem 5rem,
      linear-gradient(90deg, rgb(90 66 25 / 0.1) 1px, transparent 1px) center / 5rem 5rem,
      radial-gradient(ellipse, #ebdcb4 45%, #cdb681 90%, #b39a66);
  }
  .recital {
    grid-area: tray;
  }
  .recital p {
    min-height: 3.9em;
    margin-top: var(--space-1);
    font-size: var(--text-sm);
    line-height: 1.3;
  }
  .undealt {
    place-self: center;
    padding: var(--space-3);
    text-align: center;
  }
  .faction,
  .mat,
  .cards {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .faction {
    grid-area: faction;
  }
  .mat {
    grid-area: mat;
  }
  .cards {
    grid-area: cards;
  }
  .bar {
    display: flex;
    grid-area: bar;
    align-items: center;
    gap: var(--space-2);
    min-height: 2.75rem;
    padding-left: var(--space-1);
  }
  .buttons {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
  }
  .docked .bar {
    flex: none;
    min-height: 3.1rem;
  }
  .sideways .bar {
    min-height: 2.5rem;
  }
  .docked :is(.bar, .buttons) {
    gap: var(--space-1);
  }
</style>
