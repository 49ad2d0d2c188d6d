<!-- @component A window on the map that pans and zooms by drag, wheel, pinch and buttons. -->
<script lang="ts">
  import { select } from 'd3-selection';
  import { zoom, zoomIdentity, type ZoomTransform } from 'd3-zoom';
  import { untrack, type Snippet } from 'svelte';
  import Fit from '~icons/lucide/maximize';
  import Minus from '~icons/lucide/minus';
  import Plus from '~icons/lucide/plus';
  import { screen, t, tooltip } from '$shell';
  import { boxAround, MAP, type Box } from './geometry';

  interface Props {
    /** Hexes to keep in sight, separated by spaces. */
    focus: string;
    /** How many pixels at either side lie under a panel. */
    coveredLeft?: number;
    coveredRight?: number;
    /** While something is dragged over the map, the camera holds still. */
    still?: boolean;
    children: Snippet<[scale: number]>;
  }
  const { focus, coveredLeft = 0, coveredRight = 0, still = false, children }: Props = $props();

  const CLOSEST = 1.7;
  /** The scale at which a piece is large enough for a finger. */
  const TOUCH_SCALE = 0.8;

  let frame = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  let camera = $state.raw<ZoomTransform>(zoomIdentity);
  let gliding = $state(false);
  let settledWidth = 0;

  const isSmall = $derived(screen.shape === 'phone' || screen.shape === 'sideways');
  /** On a phone the buttons lie over the map, so choices are kept below them. */
  const headroom = $derived(isSmall ? 60 : 0);
  const scaleToFit = (box: Box) => Math.min(width / box.width, height / box.height);
  const behaviour = zoom<HTMLElement, unknown>()
    .extent(() => [
      [0, 0],
      [width, height],
    ])
    .clickDistance(8)
    .filter(movesCamera)
    .on('zoom', ({ transform, sourceEvent }) => {
      gliding = !sourceEvent && camera !== zoomIdentity;
      camera = transform;
    });

  /** One finger or the mouse on a unit drags the unit. */
  function movesCamera(event: MouseEvent | TouchEvent): boolean {
    if (event.type === 'wheel' || ('touches' in event && event.touches.length > 1)) return true;
    const isMain = 'touches' in event || (!event.button && !event.ctrlKey);
    return isMain && !(event.target as Element).closest('[data-drags]');
  }

  function show(box: Box, scale: number, middle = width / 2) {
    if (!frame) return;
    behaviour.scaleTo(select(frame), scale);
    behaviour.translateTo(select(frame), box.x + box.width / 2, box.y + box.height / 2, [
      middle,
      height / 2,
    ]);
  }

  function inSight(box: Box): boolean {
    const [left, top] = camera.apply([box.x, box.y]);
    const [right, bottom] = camera.apply([box.x + box.width, box.y + box.height]);
    return left >= coveredLeft && top >= 0 && right <= width - coveredRight && bottom <= height;
  }

  function follow(hexes: string) {
    if (!hexes) return;
    const tight = boxAround(hexes.split(' '), 0);
    const box = { ...tight, y: tight.y - headroom, height: tight.height + headroom };
    const scale = Math.min(isSmall ? TOUCH_SCALE : camera.k, scaleToFit(box));
    const middle = (coveredLeft + width - coveredRight) / 2;
    if (!inSight(box) || scale > camera.k * 1.3) show(box, scale, middle);
  }

  $effect(() => {
    if (frame) select(frame).call(behaviour).on('dblclick.zoom', null);
  });
  $effect(() => {
    if (!width || !height || still) return;
    // Room for the map to slide from under a panel.
    const slack = (coveredLeft + coveredRight) / scaleToFit(MAP);
    behaviour.translateExtent([
      [MAP.x - slack, MAP.y - headroom],
      [MAP.x + MAP.width + slack, MAP.y + MAP.height],
    ]);
    const [widest] = behaviour.scaleExtent();
    behaviour.scaleExtent([Math.min(scaleToFit(MAP), CLOSEST), CLOSEST]);
    untrack(() => {
      // A closer view survives a panel opening below it.
      if (width !== settledWidth || camera.k <= widest * 1.01) show(MAP, 0);
      else zoomBy(1);
      settledWidth = width;
      follow(focus);
    });
  });
  $effect(() => {
    const hexes = focus;
    untrack(() => width && !still && follow(hexes));
  });

  const zoomBy = (factor: number) => frame && behaviour.scaleBy(select(frame), factor);
  const BUTTONS = [
    { key: 'zoomIn', Icon: Plus, press: () => zoomBy(1.4) },
    { key: 'zoomOut', Icon: Minus, press: () => zoomBy(1 / 1.4) },
    { key: 'whole', Icon: Fit, press: () => show(MAP, 0) },
  ];
</script>

<div
  class="frame"
  data-layout="pans"
  bind:this={frame}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div
    class={['sheet', { gliding }]}
    style:width="{MAP.width}px"
    style:height="{MAP.height}px"
    style:transform="translate({camera.applyX(MAP.x)}px, {camera.applyY(MAP.y)}px) scale({camera.k})"
  >
    {@render children(camera.k)}
  </div>
</div>
<div class="buttons" data-layout="floats">
  {#each BUTTONS as { key, Icon, press } (key)}
    <button
      class="button icon small"
      aria-label={t(`scythe.map.${key}`)}
      onclick={press}
      {@attach tooltip(() => t(`scythe.map.${key}`))}
    >
      <Icon />
    </button>
  {/each}
</div>

<style>
  .frame {
    position: absolute;
    inset: 0;
    overflow: clip;
    cursor: grab;
    touch-action: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .sheet {
    position: absolute;
    transform-origin: 0 0;
  }
  .gliding {
    transition: transform var(--slide) ease-in-out;
  }
  .buttons {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
    display: flex;
    gap: var(--space-1);
  }
</style>
