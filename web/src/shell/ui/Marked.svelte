<!-- @component Plain text, with the words that a search found highlighted. -->
<script lang="ts">
  import { WORD } from '../i18n/markup';

  const { text, marks }: { text: string; marks?: (word: string) => boolean } = $props();
</script>

{#if marks}
  {#each text.split(WORD) as part, index (index)}
    {#if index % 2 && marks(part)}<mark>{part}</mark>{:else}{part}{/if}
  {/each}
{:else}{text}{/if}

<style>
  mark {
    border-radius: 2px;
    background: var(--glow);
    color: #211806;
  }
</style>
