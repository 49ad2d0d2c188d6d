<!-- @component A faction's emblem or a glyph, by name, for the shell. -->
<script lang="ts">
  import Emblem from './Emblem.svelte';
  import { glyphOf } from './glyphs';
  import Icon from './Icon.svelte';

  const { name }: { name: string } = $props();

  const SINGLE: Record<string, string> = { stars: 'star', territories: 'territory' };
  const glyph = $derived(SINGLE[name] ?? name);
</script>

{#if glyphOf(glyph)}<Icon name={glyph} />{:else}<Emblem faction={name} size={1.5} />{/if}
