<!-- @component A faction's emblem on a disc of its colour. -->
<script lang="ts">
  import { heraldryOf } from './heraldry';

  const { faction, size = 1.25 }: { faction: string | null; size?: number } = $props();
  const { colour, ink, emblem } = $derived(heraldryOf(faction));
</script>

<svg viewBox="-7 -7 38 38" width="{size}em" height="{size}em" aria-hidden="true">
  <circle cx="12" cy="12" r="18" fill={colour} stroke="#a3957a" stroke-width="2" />
  <path d={emblem} fill={ink} />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
