<!-- @component A combat card: face up with a value, face down without. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';

  const { value }: { value?: number } = $props();
</script>

<span class={['card', { back: value === undefined }]}>
  {#if value !== undefined}<b>{value}</b>{/if}
  <Icon name="combat" size={value === undefined ? 1.3 : 0.9} />
</span>

<style>
  .card {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: 2.15em;
    height: 2.9em;
    border: 1px solid #2a2216;
    border-radius: 4px;
    background: linear-gradient(160deg, #f7dc8c, #e2ab3c);
    box-shadow: inset 0 0 0 2px #fbf0cd;
    color: #2a2216;
  }
  .back {
    background: repeating-linear-gradient(45deg, #a8741f 0 3px, #96651a 3px 6px);
  }
  b {
    font: 800 1.4em / 1 var(--font-body);
  }
</style>
