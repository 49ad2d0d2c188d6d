<script lang="ts">
  import { MAX_NAME } from '../browser/settings';

  /** `fresh` is for a name being chosen. The server says what is wrong with one, in our words. */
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
    bind:value
    required
    maxlength={fresh ? MAX_NAME : 100}
    autocomplete="username"
    autocapitalize="off"
  />
</label>
