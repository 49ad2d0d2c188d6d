<!-- @component A glyph in a line of text. It is decoration: its meaning is said beside it. -->
<script lang="ts">
  import Shape from './Shape.svelte';

  interface Props {
    name: string;
    faction?: string | null;
    /** In em. */
    size?: number;
    halo?: string;
  }
  const { size = 1.25, ...shape }: Props = $props();
</script>

<svg viewBox="-12 -12 24 24" width="{size}em" height="{size}em" aria-hidden="true">
  <Shape {...shape} />
</svg>

<style>
  svg {
    flex: none;
    overflow: visible;
    vertical-align: middle;
  }
</style>
