<!--
@component Text with a little markup: each line is a paragraph, or a list item if it starts with
"- "; `**bold**`; and `[words](section-id)`, a link to the guide.
-->
<script lang="ts">
  import { parseMarkup, type Span } from '../i18n/markup';
  import Marked from './Marked.svelte';
  import { openRule } from './rule.svelte';

  const { text, marks }: { text: string; marks?: (word: string) => boolean } = $props();
</script>

{#snippet line(spans: Span[])}
  {#each spans as span, index (index)}
    {#if span.rule}<button class="link" onclick={() => openRule(span.rule)}>
        <Marked text={span.text} {marks} />
      </button>
    {:else if span.strong}<strong><Marked text={span.text} {marks} /></strong>
    {:else}<Marked text={span.text} {marks} />{/if}
  {/each}
{/snippet}

<div>
  {#each parseMarkup(text) as block, index (index)}
    {#if block.list}
      <ul>
        {#each block.items as item, index (index)}<li>{@render line(item)}</li>{/each}
      </ul>
    {:else}
      <p>{@render line(block.spans)}</p>
    {/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 0.55em;
  }
  ul {
    margin: 0;
    padding-left: 1.25em;
  }
</style>
