<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();

  // A camera needs dark on light, and a margin of four modules.
  const { data, size } = $derived(encode(text, { ecc: 'L', boostEcc: true, border: 4 }));
  const modules = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" width={4 * size} role="img" aria-label={label}>
  <path d={modules} />
</svg>

<style>
  svg {
    flex: none;
    max-width: 100%;
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
    forced-color-adjust: none;
    shape-rendering: crispEdges;
  }
</style>
