<!-- @component Every legal action as a plain list: the quickest way to play by keyboard or screen reader. -->
<script lang="ts">
  import { tick } from 'svelte';
  import X from '~icons/lucide/x';
  import { t } from '../i18n/i18n.svelte';
  import { shortcuts } from '../ui/pressing/shortcuts';

  interface Props {
    actions: string[];
    hint: string[];
    word: (name: string) => string;
    act: (name: string) => Promise<boolean>;
    onclose: () => void;
  }
  const { actions, hint, word, act, onclose }: Props = $props();
  let panel: HTMLElement;

  const buttons = () => [...panel.querySelectorAll<HTMLElement>('li button')];

  // Each decision replaces the buttons, and focus would be lost with them.
  let opened = false;
  $effect(() => {
    void actions.join();
    void tick().then(() => {
      const adrift = [document.body, panel].includes(document.activeElement as HTMLElement);
      if (panel && (adrift || !opened)) (buttons()[0] ?? panel).focus();
      opened = true;
    });
  });

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === 'Escape') onclose();
    if (!step) return;
    event.preventDefault();
    const all = buttons();
    all.at((all.indexOf(event.target as HTMLElement) + step) % all.length)?.focus();
  }
</script>

<!-- Escape works outside the list too: a game's table may have taken the focus. -->
<svelte:window onkeydown={shortcuts({ Escape: onclose })} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<section
  bind:this={panel}
  class="panel"
  aria-label={t('table.choices')}
  tabindex="-1"
  data-testid="choices"
  data-layout="floats"
  {onkeydown}
>
  <header>
    <h2>{t('table.choices')}</h2>
    <button class="button icon quiet small" aria-label={t('shell.close')} onclick={onclose}>
      <X />
    </button>
  </header>
  <ul>
    {#each actions as name (name)}
      <li>
        <button
          class={['button', 'small', { primary: name === hint[0] }]}
          data-choice={name}
          onclick={() => act(name)}
        >
          {word(name)}
        </button>
      </li>
    {/each}
  </ul>
  {#if !actions.length}<p class="muted">{t('table.noChoices')}</p>{/if}
</section>

<style>
  section {
    position: fixed;
    right: var(--space-2);
    bottom: var(--space-2);
    z-index: 101;
    display: flex;
    flex-direction: column;
    width: min(22rem, 100vw - 1rem);
    max-height: 55dvh;
    padding: var(--space-2) var(--space-3);
    border-color: var(--line-strong);
    box-shadow: var(--shadow-large);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    font-size: var(--text-lg);
  }
  ul {
    display: grid;
    gap: var(--space-1);
    margin: 0;
    padding: 5px;
    overflow-y: auto;
    list-style: none;
  }
  li button {
    justify-content: start;
    width: 100%;
    padding-block: var(--space-1);
    text-align: left;
  }
</style>
