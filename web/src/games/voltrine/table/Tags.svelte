<!-- @component A word or two pinned across a spot. -->
<script lang="ts">
  import { ICONS } from '../art/icons';
  import type { Note } from '../words/preview';

  const { notes }: { notes: Note[] } = $props();
</script>

{#if notes.length}
  <span class="tags" aria-hidden="true">
    {#each notes as { text, tone, icon, brief } (text)}
      {const Icon = $derived(icon && ICONS[icon])}
      <span class="tag {tone}">
        {#if Icon}<Icon />{/if}<span class={{ long: brief !== undefined }}>
          {text}
        </span>{#if brief}<span class="brief">{brief}</span>{/if}
      </span>
    {/each}
  </span>
{/if}

<style>
  .tags {
    position: absolute;
    bottom: calc(var(--w) * -0.085);
    left: 0;
    z-index: 5;
    display: grid;
    justify-content: center;
    width: 100%;
    justify-items: center;
    gap: 2px;
    pointer-events: none;
    container-type: inline-size;
  }
  /* On a face they lie across the portrait, clear of the name and of the next zone's title. */
  :global(.card:has(.face)) ~ .tags {
    bottom: var(--foot);
  }
  :global(.area-shaped) > .tags {
    bottom: 2px;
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
    font: 700 clamp(0.5625rem, 17cqw, 0.8125rem) / 1.1 var(--font-body);
    white-space: nowrap;
  }
  .good {
    background: #a5e69a;
  }
  .bad {
    background: #a3202f;
    color: #fff;
  }
  .brief {
    display: none;
  }
  /* A tag is never wider than its card and the gap beside it, or it would hide its neighbour. */
  @container (width < 64px) {
    .tag {
      padding-inline: 2px;
      border-radius: 0.5em;
    }
    .long {
      display: none;
    }
    .brief {
      display: inline;
      padding-inline: 2px;
      font-size: 1.15em;
      line-height: 0.95;
    }
  }
  /* Here the Workshop is too low for a tag beside its pieces. The dock has the same word. */
  @container small (width) {
    @container room (height < 446px) {
      :global([data-spot$='workshop']) > .tags {
        display: none;
      }
    }
  }
</style>
