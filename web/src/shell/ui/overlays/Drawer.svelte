<!-- @component A panel that slides in from an edge, open for as long as it is rendered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    side?: 'right' | 'bottom';
    width?: string;
    children: Snippet;
  }
  const { side = 'bottom', ...rest }: Props = $props();
</script>

<Dialog place={side} {...rest} />
