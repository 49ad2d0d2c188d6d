<!-- @component A button of the table's bar. On a phone, or when `compact`, only its icon shows. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { screen } from '../browser/screen.svelte';
  import { tooltip } from './overlays/tooltip.svelte';

  interface Props {
    icon: Component;
    /** A small icon on its corner. */
    mark?: Component;
    label: string;
    /** Its accessible name, when that says more than the label. */
    name?: string;
    tip?: string;
    compact?: boolean;
    /** It stays focusable, so that its tooltip can say why. */
    disabled?: boolean;
    testid?: string;
    onclick: () => void;
  }
  const {
    icon: Icon,
    mark: Mark,
    label,
    name = label,
    tip,
    compact,
    disabled = false,
    testid,
    onclick,
  }: Props = $props();
  const bare = $derived(compact || screen.phone);
</script>

<button
  class={['button', { icon: bare }]}
  aria-label={name}
  aria-disabled={disabled}
  data-testid={testid}
  onclick={() => disabled || onclick()}
  {@attach tooltip(() => tip ?? (bare ? label : null))}
>
  <Icon aria-hidden="true" />{#if !bare}{label}{/if}
  {#if Mark}<span class="mark"><Mark aria-hidden="true" /></span>{/if}
</button>

<style>
  button {
    position: relative;
    flex: none;
  }
  .mark {
    position: absolute;
    top: -3px;
    right: -3px;
    display: grid;
    padding: 2px;
    border-radius: 50%;
    background: var(--gain);
    color: var(--bg);
    font-size: 11px;
  }
  button:not(.icon) {
    padding: 0 var(--space-3);
  }
</style>
