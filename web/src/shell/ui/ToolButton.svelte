<!-- @component A button of the table's bar. On a phone, or when `compact`, only its icon shows. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { screen } from '../browser/screen.svelte';
  import { tooltip } from './tooltip.svelte';

  interface Props {
    icon: Component;
    label: string;
    tip?: string;
    compact?: boolean;
    /** It stays focusable, so that its tooltip can say why. */
    disabled?: boolean;
    testid?: string;
    onclick: () => void;
  }
  const { icon: Icon, label, tip, compact, disabled = false, testid, onclick }: Props = $props();
  const bare = $derived(compact || screen.phone);
</script>

<button
  class={['button', { icon: bare }]}
  aria-label={label}
  aria-disabled={disabled}
  data-testid={testid}
  onclick={() => disabled || onclick()}
  {@attach tooltip(() => tip ?? (bare ? label : null))}
>
  <Icon aria-hidden="true" />{#if !bare}{label}{/if}
</button>

<style>
  button {
    flex: none;
  }
  button:not(.icon) {
    padding: 0 var(--space-3);
  }
</style>
