<!-- @component A line under the navigation that calls the visitor elsewhere. -->
<script lang="ts">
  const { text, href, action }: { text: string; href: string; action: string } = $props();
</script>

<div class="button-row">
  <p role="status">{text}</p>
  <a class="button small primary" {href}>{action}</a>
</div>

<style>
  div {
    justify-content: center;
    padding: var(--space-2) var(--space-4);
    background: var(--surface-raised);
  }
</style>
