<!-- @component A small arrow that says how the turn beside it is drawn on the table. -->
<script lang="ts">
  import type { Drawing } from '../contract';

  const { style }: { style: Drawing['style'] } = $props();
</script>

<svg class={style} viewBox="0 0 30 12" aria-hidden="true">
  <path class="shaft" d="M1 6h18" />
  <path class="head" d="M19 1.5l9 4.5l-9 4.5z" />
</svg>

<style>
  svg {
    display: inline-block;
    flex: none;
    width: 1.875em;
    height: 0.75em;
    color: var(--better);
    fill: currentColor;
    stroke: currentColor;
    stroke-linejoin: round;
  }
  .shaft {
    stroke-width: 3;
  }
  .head {
    stroke-width: 1.5;
  }
  .played {
    color: var(--played);
    fill: none;
  }
  .played .shaft {
    stroke-dasharray: 4 3;
  }
</style>
