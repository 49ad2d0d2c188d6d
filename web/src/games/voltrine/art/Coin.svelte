<!-- @component A round token, `--coin` wide, with an icon and perhaps a number. -->
<script lang="ts">
  import { ICONS } from './icons';

  interface Props {
    kind: keyof typeof ICONS;
    text?: string;
    spent?: boolean;
  }
  const { kind, text, spent }: Props = $props();
  const Icon = $derived(ICONS[kind]);
</script>

<span class={[`coin ${kind}`, { spent, numbered: text }]} aria-hidden="true">
  <Icon />
  {#if text}<b>{text}</b>{/if}
</span>

<style>
  .coin {
    --metal: #8f1d24;
    --size: var(--coin, 2rem);
    position: relative;
    display: inline-grid;
    flex: none;
    place-content: center;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: 1.5px solid #e6c377;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 25%, rgb(255 255 255 / 0.22), transparent 60%)
      var(--metal);
    box-shadow: 0 1px 3px rgb(0 0 0 / 0.7);
    color: #fff6e0;
    font-size: calc(var(--size) * 0.54);
    transition: all var(--slide);
  }
  .numbered {
    font-size: calc(var(--size) * 0.36);
  }
  b {
    margin-top: -0.1em;
    font: 800 calc(var(--size) * 0.46) / 0.9 var(--font-body);
  }
  .poison {
    --metal: #34620f;
  }
  .disguise {
    --metal: #6a2f8c;
  }
  .mask {
    --metal: #3a3346;
  }
  .token {
    --metal: #14607a;
  }
  .bonus,
  .main {
    --metal: #e0a930;
    color: #3a2200;
  }
  .main {
    --metal: #f6eedb;
  }
  .spent {
    border-color: #6b4a48;
    border-style: dashed;
    background: none;
    box-shadow: none;
    color: #6b4a48;
    scale: 0.9;
  }
</style>
