<!-- @component A modal dialog, open for as long as it is rendered. Without `onclose` it cannot be dismissed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import X from '~icons/lucide/x';
  import { t } from '../../i18n/i18n.svelte';
  import { waitsForCalm } from '../pressing/second-press';

  interface Props {
    title: string;
    onclose?: () => void;
    /** A CSS length: the widest that it grows. */
    width?: string;
    place?: 'center' | 'right' | 'bottom';
    /** It opens by itself, so a press that was meant for what lay there must not answer it. */
    unasked?: boolean;
    children: Snippet;
    footer?: Snippet;
  }
  const {
    title,
    onclose,
    width = '28rem',
    place = 'center',
    unasked,
    children,
    footer,
  }: Props = $props();
  const id = $props.id();

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
    };
  }

  /** The browser has shut it, on Escape. */
  function closed({ currentTarget: dialog }: { currentTarget: HTMLDialogElement }) {
    if (!dialog.isConnected || dialog.open) return;
    if (onclose) onclose();
    else dialog.showModal();
  }
</script>

<dialog
  class={place}
  style:--width={width}
  aria-labelledby={id}
  {@attach modal}
  {@attach unasked && waitsForCalm}
  onclose={closed}
  onpointerdown={(event) => event.target === event.currentTarget && onclose?.()}
>
  <header>
    <h2 {id}>{title}</h2>
    {#if onclose}
      <button class="button icon quiet" aria-label={t('shell.close')} onclick={onclose}>
        <X />
      </button>
    {/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body" tabindex="0">{@render children()}</div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: min(var(--width), 100vw - 1rem);
    max-width: none;
    max-height: calc(100dvh - 1.5rem);
    padding: 0;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-large);
    background: var(--surface);
    color: var(--text);
    box-shadow: var(--shadow-large);
    animation: enter var(--quick) ease-out;
    --from: 0 0.75rem;
  }
  dialog::backdrop {
    background: rgb(8 6 4 / 0.62);
  }
  .right {
    width: min(var(--width), 100vw);
    height: 100dvh;
    max-height: none;
    margin: 0 0 0 auto;
    border-width: 0 0 0 1px;
    border-radius: 0;
    --from: 3rem 0;
  }
  .bottom {
    width: 100vw;
    max-height: 85dvh;
    margin: auto 0 0;
    border-width: 1px 0 0;
    border-radius: var(--radius-large) var(--radius-large) 0 0;
    --from: 0 3rem;
  }
  header,
  footer {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
  }
  header {
    justify-content: space-between;
    padding-bottom: var(--space-1);
  }
  h2 {
    font-size: var(--text-xl);
  }
  .body {
    flex: 1 1 auto;
    min-height: 0;
    padding: var(--space-2) var(--space-4) var(--space-4);
    overflow: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
  footer {
    flex-wrap: wrap;
    justify-content: flex-end;
    border-top: 1px solid var(--line);
  }
  @media (max-width: 480px) {
    footer > :global(*) {
      flex-grow: 1;
    }
  }
  @keyframes enter {
    from {
      opacity: 0;
      translate: var(--from);
    }
  }
</style>
