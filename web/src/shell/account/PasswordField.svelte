<script lang="ts">
  /** `fresh` is for a password being chosen, rather than one being recalled. */
  let {
    label,
    fresh = false,
    value = $bindable(),
  }: { label: string; fresh?: boolean; value: string } = $props();
</script>

<label class="field">
  <span>{label}</span>
  <input
    class="input"
    type="password"
    bind:value
    required
    minlength={fresh ? 8 : 1}
    maxlength="200"
    autocomplete={fresh ? 'new-password' : 'current-password'}
  />
</label>
