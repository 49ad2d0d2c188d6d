<!-- @component A word or two pinned across a spot. -->
<script lang="ts">
  import { ICONS } from '../art/icons';
  import type { Note } from '../words/preview';

  const { notes }: { notes: Note[] } = $props();
</script>

{#if notes.length}
  <span class="tags" aria-hidden="true">
    {#each notes as { text, tone, icon } (text)}
      {const Icon = $derived(icon && ICONS[icon])}
      <span class="tag {tone}">
        {#if Icon}<Icon />{/if}{text}
      </span>
    {/each}
  </span>
{/if}

<style>
  .tags {
    position: absolute;
    bottom: calc(var(--w) * -0.085);
    left: 50%;
    z-index: 5;
    display: grid;
    justify-items: center;
    gap: 2px;
    pointer-events: none;
    translate: -50%;
  }
  /* On a face they lie across the portrait, clear of the name and of the next zone's title. */
  :global(.card:has(.face)) ~ .tags {
    bottom: var(--foot);
  }
  :global(.card ~ .caption.caption) ~ .tags {
    bottom: calc(var(--foot) + clamp(0.8125rem, var(--w) * 0.21, 1.25rem));
  }
  :global(.area-shaped) > .tags {
    bottom: 2px;
  }
  /* The Workshop stands at the window's edge, and is narrower than its tag. */
  @media (max-width: 899px) {
    @container (height < 600px) {
      :global([data-spot$='workshop']) > .tags {
        left: 0;
        translate: none;
      }
    }
  }
  .tag {
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.2em 0.5em;
    border-radius: 1em;
    background: var(--glow);
    box-shadow: 0 1px 4px #000;
    color: var(--ink);
    font: 700 clamp(0.625rem, var(--w) * 0.15, 0.8125rem) / 1.1 var(--font-body);
    white-space: nowrap;
  }
  .good {
    background: #a5e69a;
  }
  .bad {
    background: #a3202f;
    color: #fff;
  }
</style>
