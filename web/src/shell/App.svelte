<script lang="ts">
  import ConfirmDialog from './ui/ConfirmDialog.svelte';
  import TooltipLayer from './ui/TooltipLayer.svelte';
</script>

<ConfirmDialog />
<TooltipLayer />
