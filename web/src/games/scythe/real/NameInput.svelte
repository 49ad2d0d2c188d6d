<script lang="ts">
  import { t } from '$shell';
  import type { Evening } from './evening.svelte';

  const { evening, seat }: { evening: Evening; seat: number } = $props();
  const label = $derived(t('shell.player', { number: seat + 1 }));
</script>

<input
  class="input"
  maxlength="24"
  autocomplete="off"
  aria-label={label}
  placeholder={label}
  bind:value={() => evening.kept.players[seat].name, (name) => evening.edit(seat, { name })}
/>

<style>
  input {
    flex: 1;
    width: 0;
  }
</style>
