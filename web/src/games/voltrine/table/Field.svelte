<!-- @component The two sides, facing each other. `--w`, a card's width, is the most that fits. -->
<script lang="ts">
  import { screen } from '$shell';
  import { getPlay } from '../play/play.svelte';
  import Balance from './Balance.svelte';
  import Gardens from './Gardens.svelte';
  import Side from './Side.svelte';
  import Stage from './Stage.svelte';

  const play = getPlay();
  const next = $derived(play.props.explanations[play.previewed ?? '']?.balance);
</script>

<div class="velvet voltrine-velvet"></div>
<div class="room">
  <div class={['field', { heroes: play.view.options.heroes }]}>
    <Side half="foe" />
    <Gardens />
    <Stage />
    <Balance balance={play.view.balance} {next} />
    <Side half="own" />
    {#if screen.shape !== 'desk'}<div class="advice" data-hint-room></div>{/if}
  </div>
</div>

<style>
  /* A layer of its own, so that a change of cards does not paint it again. */
  .velvet {
    grid-area: field;
    will-change: transform;
  }
  .room {
    display: grid;
    grid-area: field;
    overflow: auto;
    isolation: isolate;
    container: room / size;
  }
  .field {
    --w: max(48px, min((100cqw - 170px) / 10.1, (100cqh - 150px) / 6.6, (100cqh - 218px) / 5.6));
    --gap: 7px;
    --deck-w: calc(var(--w) * 0.92);
    --cell-w: calc(var(--w) * 0.74);
    --clash-w: calc(var(--w) * 0.46);
    --kit-w: max(var(--w) * 0.41, 24px);
    --row: calc(var(--w) * 3 + var(--gap) * 4 + 2px);
    display: grid;
    grid-template:
      'foe-workshop foe-backstage foe-court foe-hand foe-hand'
      'commons commons foe-walls balance balance'
      'commons commons stage balance balance' minmax(max(var(--w) * 0.95, 68px), 1fr)
      'commons commons own-walls balance balance'
      'own-workshop own-backstage own-court own-hand own-hand'
      / calc(var(--kit-w) + 8px) var(--row) var(--row) calc(var(--w) + 16px) minmax(0, 1fr);
    gap: 12px 8px;
    place-self: center;
    width: min(100cqw - 24px, var(--w) * 11 + 150px);
    height: min(100cqh, var(--w) * 7 + 150px);
    min-height: min-content;
    padding: 14px 0 14px;
  }
  .heroes {
    grid-template-areas:
      'foe-workshop foe-backstage foe-court foe-hero foe-hand'
      'commons commons foe-walls balance balance'
      'commons commons stage balance balance'
      'commons commons own-walls balance balance'
      'own-workshop own-backstage own-court own-hero own-hand';
  }
  /* The only part of the field that a hint never points at. */
  .advice {
    --text-sm: clamp(0.75rem, var(--w) * 0.26, 1rem);
    z-index: 7;
    display: grid;
    grid-area: balance / balance / stage / stage;
    align-content: center;
    contain: size;
    pointer-events: none;
  }
  /* Each hand moves up beside the Walls, and the rest lies in a band between them. */
  @container narrow (width) {
    .field {
      --w: max(36px, min((100cqw - 236px) / 3, (100cqw - 46px) / 7, (100cqh - 244px) / 5.6));
      --gap: 3px;
      --deck-w: min(var(--w) * 0.8, 40px);
      --cell-w: clamp(24px, (100cqh - var(--w) * 5.6 - 130px) / 4.2, var(--w) * 0.66);
      --clash-w: calc(var(--w) * 0.5);
      --kit-w: 24px;
      grid-template:
        'foe-backstage foe-backstage foe-backstage foe-court'
        'foe-workshop foe-hand foe-hand foe-walls'
        'commons commons balance balance' 1fr
        'commons commons stage stage' minmax(2.9rem, 0.6fr)
        'own-workshop own-hand own-hand own-walls'
        'own-backstage own-backstage own-backstage own-court'
        / calc(var(--kit-w) * 2 + 7px) minmax(0, 1fr) calc(var(--w) + 8px) var(--row);
      gap: 8px 4px;
      width: min(100cqw, var(--w) * 8 + 140px);
      height: min(100cqh, var(--w) * 10 + 140px);
      padding: 9px 4px 4px;
    }
    .heroes {
      grid-template-areas:
        'foe-backstage foe-backstage foe-hero foe-court'
        'foe-workshop foe-hand foe-hand foe-walls'
        'commons commons balance balance'
        'commons commons stage stage'
        'own-workshop own-hand own-hand own-walls'
        'own-backstage own-backstage own-hero own-court';
    }
  }
  @container tablet (width) {
    .field {
      --w: min((100cqw - 100px) / 7, (100cqh - 350px) / 5.6);
      --gap: 6px;
      --deck-w: calc(var(--w) * 0.85);
      --cell-w: 42px;
      --clash-w: 36px;
      --kit-w: calc(var(--w) * 0.45);
      gap: 12px 8px;
      width: min(100cqw, var(--w) * 8 + 200px);
      padding: 14px 12px 8px;
    }
  }
  /* Sideways, or under a lesson's text, the Gardens stand at the side and the band is one row. */
  @container small (width) {
    @container room (height < 446px) {
      .field {
        --w: max(30px, min((100cqw - 136px) / 7, (100cqh - 146px) / 5.6));
        --deck-w: 24px;
        --cell-w: 24px;
        grid-template:
          'foe-backstage foe-backstage foe-court foe-workshop'
          'foe-hand foe-hand foe-walls commons'
          'balance balance stage commons' minmax(3.5rem, 1fr)
          'own-hand own-hand own-walls commons'
          'own-backstage own-backstage own-court own-workshop'
          / minmax(var(--row), 1fr) calc(var(--w) + 8px) var(--row) 84px;
        column-gap: 3px;
        width: min(100cqw, var(--w) * 10 + 150px);
        min-width: min-content;
        padding-inline: 2px;
      }
      .heroes {
        grid-template-areas:
          'foe-backstage foe-hero foe-court foe-workshop'
          'foe-hand foe-hand foe-walls commons'
          'balance balance stage commons'
          'own-hand own-hand own-walls commons'
          'own-backstage own-hero own-court own-workshop';
      }
    }
  }
</style>
