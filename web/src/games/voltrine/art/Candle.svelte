<!-- @component A candle, `--candle` tall. A player has one for each protagonist they may still lose. -->
<script lang="ts">
  const { lit = true }: { lit?: boolean } = $props();
</script>

<svg class={{ lit }} viewBox="0 0 20 44" aria-hidden="true">
  <path class="smoke" d="M10 22C6 17 14 14 10 9S11 3 12 2" />
  <g class="flame">
    <circle cx="10" cy="12" r="10" fill="#ffb347" opacity=".16" />
    <circle cx="10" cy="12" r="6.5" fill="#ffb347" opacity=".2" />
    <path d="M10 2C15 9 15 17 10 18S5 9 10 2Z" fill="#ffc24d" />
    <path d="M10 9C12.500 13 12 17 10 17S7.500 13 10 9Z" fill="#fff7dc" />
  </g>
  <g class="wax">
    <path d="M10 17V21" stroke="#3a2a22" />
    <path d="M6 21Q10 19 14 21V39H6Z" fill="#f3e6c8" />
    <path d="M11.500 20.300L14 21V39H11.500Z" fill="#d3bd92" />
  </g>
  <path d="M1 38H19Q17 42 12 42V44H8V42Q3 42 1 38Z" fill="#c4952f" />
</svg>

<style>
  svg {
    flex: none;
    height: var(--candle, 2.25rem);
  }
  g,
  .smoke {
    transform-origin: 10px 39px;
    transition: all 900ms;
  }
  .smoke {
    fill: none;
    stroke: #9c8b8b;
  }
  .lit .smoke,
  svg:not(.lit) .flame {
    opacity: 0;
  }
  svg:not(.lit) .wax {
    opacity: 0.55;
    scale: 1 0.65;
  }
</style>
