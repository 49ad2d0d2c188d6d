<!-- @component A frame round a spot, with a picture of what a turn does there. -->
<script lang="ts">
  import type { Drawing } from '$shell';
  import { ICONS } from '../art/icons';
  import { elementOf, type Spot } from '../play/spots';

  const { spot, sign, style }: { spot: Spot; sign: string; style: Drawing['style'] } = $props();
  const Icon = $derived(ICONS[sign as keyof typeof ICONS]);
  let frame: HTMLElement;
  let size = $state<DOMRectReadOnly>();
  let box = $state.raw<DOMRect | null>(null);

  $effect(() => {
    const there = elementOf(frame.parentElement ?? frame, spot)?.getBoundingClientRect();
    if (!there?.width || !size) return void (box = null);
    const { x, y } = frame.getBoundingClientRect();
    box = new DOMRect(there.x - x, there.y - y, there.width, there.height);
  });
</script>

<div
  class="frame"
  bind:this={frame}
  bind:contentRect={size}
  aria-hidden="true"
  data-layout="floats"
>
  {#if box}
    <div
      class={['sign', style]}
      data-sketch={style}
      style:translate="{box.x}px {box.y}px"
      style:width="{box.width}px"
      style:height="{box.height}px"
    >
      <span><Icon /></span>
    </div>
  {/if}
</div>

<style>
  .frame {
    position: absolute;
    inset: 0;
    z-index: 6;
    pointer-events: none;
  }
  .sign {
    position: relative;
    border-radius: var(--radius);
    outline: 3px solid var(--better);
  }
  .played {
    outline: 3px dashed var(--played);
    outline-offset: 3px;
  }
  span {
    position: absolute;
    right: -0.5rem;
    bottom: -0.5rem;
    display: grid;
    place-items: center;
    width: 1.6rem;
    height: 1.6rem;
    border-radius: 50%;
    background: var(--better);
    color: var(--bg);
    font-size: var(--text-sm);
  }
  .played span {
    right: auto;
    left: -0.5rem;
    border: 2px dashed;
    border-radius: 2px;
    background: var(--bg);
    color: var(--played);
  }
</style>
