<!-- @component A framed part of the table. `part` is its area in the field's grid. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    part: string;
    title: string;
    /** For screen readers, where the title alone does not say whose it is. */
    owner?: string;
    children: Snippet;
  }
  const { part, title, owner, children }: Props = $props();
</script>

<div
  class="zone"
  role="group"
  aria-label={owner ? `${owner}, ${title}` : title}
  data-part={part}
  style:grid-area={part}
>
  {#if title}<span class="title" aria-hidden="true">{title}</span>{/if}
  {@render children()}
</div>

<style>
  .zone {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
    min-width: 0;
    padding: calc(var(--gap) + 3px) var(--gap) var(--gap);
    border: 1px solid var(--gilt);
    border-radius: calc(var(--w) * 0.12);
    background: rgb(14 4 10 / 0.34);
  }
  .title {
    position: absolute;
    top: 0;
    left: 50%;
    z-index: 5;
    padding: 0.1em 0.8em;
    border: 1px solid var(--gilt);
    border-radius: 1em;
    background: #220c16;
    color: #e9cd8e;
    font: 700 clamp(0.5625rem, var(--w) * 0.125, 0.8125rem) / 1.15 var(--font-display);
    letter-spacing: 0.07em;
    white-space: nowrap;
    pointer-events: none;
    translate: -50% -58%;
  }
</style>
