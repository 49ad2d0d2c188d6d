<!-- @component A player's reserve of equipment, and where a conspirator goes to craft more. -->
<script lang="ts">
  import { t } from '$shell';
  import { ICONS } from '../art/icons';
  import Piece from '../art/Piece.svelte';
  import { parsePiece } from '../model';
  import { getPlay } from '../play/play.svelte';
  import { sideOf, type Half } from '../play/spots';
  import { pieceName } from '../words/names';
  import SpotButton from './SpotButton.svelte';

  const { half, owner }: { half: Half; owner: string } = $props();
  const play = getPlay();
  const { reserve } = $derived(sideOf(play.view, half));
  const title = $derived(`${owner}, ${t('voltrine.zone.workshop')}`);
</script>

<div class="workshop {half}" data-part="{half}-workshop" style:grid-area="{half}-workshop">
  <SpotButton
    spot="{half}.workshop"
    shape="area"
    tip={{ title, text: t('voltrine.zoneHelp.workshop'), rule: 'workshop' }}
  />
  <span class="sign" aria-hidden="true">
    <ICONS.workshop /><span>{t('voltrine.zone.workshop')}</span>
  </span>
  {#each { length: play.props.components.limits.reserve }, index (index)}
    {const piece = $derived(reserve[index])}
    {#if piece}
      <div class={['piece', { aside: play.moveTo(`${half}.workshop`) }]}>
        <SpotButton
          spot="{half}.reserve{index + 1}"
          shape="round"
          tip={{
            title: `${title}: ${pieceName(piece)}`,
            text: t(`voltrine.piece.${parsePiece(piece).kind}.help`),
            rule: 'equipment',
          }}
        >
          <Piece {piece} />
        </SpotButton>
      </div>
    {:else}
      <span class="socket"></span>
    {/if}
  {/each}
</div>

<style>
  .workshop {
    --coin: var(--kit-w);
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    padding: 8px 3px 2px;
    border: 1px solid var(--gilt);
    border-radius: calc(var(--w) * 0.12);
    background: rgb(14 4 10 / 0.34);
  }
  .sign {
    position: absolute;
    top: 0;
    z-index: 5;
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.1em 0.5em;
    border: 1px solid var(--gilt);
    border-radius: 1em;
    background: #220c16;
    color: #e9cd8e;
    font: 700 clamp(0.5625rem, var(--w) * 0.125, 0.8125rem) / 1.15 var(--font-display);
    pointer-events: none;
    translate: 0 -58%;
  }
  .sign span {
    display: none;
  }
  .socket {
    width: var(--coin);
    height: var(--coin);
    border: 1px solid rgb(230 184 79 / 0.17);
    border-radius: 50%;
    background: rgb(10 3 8 / 0.3);
  }
  .piece {
    animation: appear var(--slide) backwards;
  }
  .aside {
    pointer-events: none;
  }
  @keyframes appear {
    from {
      opacity: 0;
      scale: 2.2;
    }
  }
  @container narrow (width) {
    .workshop {
      flex-flow: row wrap;
      place-content: center;
      gap: 0 1px;
      padding: 6px 1px 1px;
    }
  }
</style>
