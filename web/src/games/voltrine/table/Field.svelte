<!-- @component The two sides, facing each other. `--w`, a card's width, is the most that fits. -->
<script lang="ts">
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
    overflow: hidden auto;
    isolation: isolate;
    container-type: size;
  }
  .field {
    --w: max(48px, min((100cqw - 170px) / 10.1, (100cqh - 150px) / 6.6, (100cqh - 218px) / 5.6));
    --gap: 7px;
    --deck-w: calc(var(--w) * 0.92);
    --cell-w: calc(var(--w) * 0.74);
    --clash-w: calc(var(--w) * 0.46);
    --row: calc(var(--w) * 3 + var(--gap) * 4 + 2px);
    display: grid;
    grid-template:
      'foe-workshop foe-backstage foe-court foe-hand foe-hand'
      'commons commons foe-walls balance balance'
      'commons commons stage balance balance' minmax(max(var(--w) * 0.95, 68px), 1fr)
      'commons commons own-walls balance balance'
      'own-workshop own-backstage own-court own-hand own-hand'
      / calc(var(--w) * 0.53) var(--row) var(--row) calc(var(--w) + 16px) minmax(0, 1fr);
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
  @media (max-width: 899px) {
    .field {
      --w: max(40px, min((100cqw - 42px) / 6, (100cqh - 128px) / 9.3));
      --gap: 3px;
      --deck-w: calc(var(--w) * 0.8);
      --cell-w: calc(var(--w) * 0.56);
      --clash-w: calc(var(--w) * 0.42);
      grid-template:
        'foe-backstage foe-backstage foe-backstage foe-court'
        'foe-workshop foe-hand foe-hand foe-walls'
        'commons commons commons balance' 1fr
        'commons commons commons stage' minmax(2.9rem, 0.6fr)
        'own-workshop own-workshop own-workshop own-walls'
        'own-backstage own-backstage own-backstage own-court'
        'own-hand own-hand own-hand own-hand'
        / calc(var(--w) * 0.41 + 8px) minmax(0, 1fr) calc(var(--w) + 8px) calc(50% - 2px);
      gap: 8px 4px;
      width: min(100cqw, var(--w) * 8 + 42px);
      height: min(100cqh, var(--w) * 10 + 140px);
      padding: 9px 4px 3px;
    }
    .heroes {
      grid-template-areas:
        'foe-backstage foe-backstage foe-backstage foe-court'
        'foe-workshop foe-hand foe-hero foe-walls'
        'commons commons commons balance'
        'commons commons commons stage'
        'own-workshop own-workshop own-hero own-walls'
        'own-backstage own-backstage own-backstage own-court'
        'own-hand own-hand own-hand own-hand';
    }
  }
  /* With no height to spare, the hand moves up beside the Walls, as the other player's is. */
  @media (max-width: 899px) {
    @container (height < 600px) {
      .field {
        --w: max(38px, min((100cqw - 180px) / 4, (100cqw - 42px) / 6, (100cqh - 232px) / 5.6));
        --deck-w: min(var(--w) * 0.8, 36px);
        --cell-w: min(var(--w) * 0.6, 26px);
        grid-template-areas:
          'foe-backstage foe-backstage foe-backstage foe-court'
          'foe-workshop foe-hand foe-hand foe-walls'
          'commons commons balance balance'
          'commons commons stage stage'
          'own-workshop own-hand own-hand own-walls'
          'own-backstage own-backstage own-backstage own-court';
        grid-template-rows: auto auto 1fr minmax(2.9rem, 0.6fr) auto auto;
        grid-template-columns: calc(var(--w) * 0.41 + 8px) minmax(0, 1fr) calc(var(--w) + 8px) var(
            --row
          );
        width: min(100cqw, 30rem);
        height: 100cqh;
        padding-bottom: 9px;
      }
      .heroes {
        grid-template-areas:
          'foe-backstage foe-backstage foe-backstage foe-court'
          'foe-workshop foe-hand foe-hero foe-walls'
          'commons commons balance balance'
          'commons commons stage stage'
          'own-workshop own-hand own-hero own-walls'
          'own-backstage own-backstage own-backstage own-court';
      }
    }
  }
</style>
