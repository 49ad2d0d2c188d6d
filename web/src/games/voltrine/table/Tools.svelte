<!-- @component The notebook's switch, and the log: beside the table, or in a drawer on a phone. -->
<script lang="ts">
  import Chat from '~icons/lucide/message-circle';
  import Notebook from '~icons/lucide/notebook-pen';
  import Scroll from '~icons/lucide/scroll-text';
  import { Drawer, hasChat, screen, t, tooltip, UnreadMark } from '$shell';
  import { getPlay, preferences } from '../play/play.svelte';

  const play = getPlay();
  const title = $derived(t('voltrine.tools.notebook'));
  const label = $derived(t(hasChat() ? 'voltrine.tools.openChat' : 'voltrine.tools.open'));
  let open = $state(false);
</script>

{#snippet notebook()}
  <label
    class="check"
    data-part="notebook"
    {@attach tooltip(() => ({ title, text: t('voltrine.tools.notebookHelp'), rule: 'notebook' }))}
  >
    <Notebook aria-hidden="true" />
    <span>{title}</span>
    <input
      type="checkbox"
      role="switch"
      checked={preferences.value.notebook}
      onchange={({ currentTarget }) => preferences.update({ notebook: currentTarget.checked })}
    />
  </label>
{/snippet}

{#if screen.shape === 'phone' || screen.shape === 'sideways'}
  <button
    class="button icon quiet"
    aria-label={label}
    {@attach tooltip(() => label)}
    onclick={() => (open = true)}
  >
    {#if hasChat()}<Chat />{:else}<Scroll />{/if}
    <UnreadMark />
  </button>
  {#if open}
    <Drawer title={label} onclose={() => (open = false)}>
      {@render notebook()}
      <div class="log">{@render play.props.pieces.log()}</div>
    </Drawer>
  {/if}
{:else}
  <div class="tools">
    <div class="log">{@render play.props.pieces.log()}</div>
    {@render notebook()}
  </div>
{/if}

<style>
  .button {
    --control: 2rem;
    position: relative;
    margin-right: 4px;
    grid-area: tools;
    align-self: center;
  }
  .tools {
    display: grid;
    grid-area: tools;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    min-height: 0;
    border-block: 1px solid var(--gilt);
  }
  .log {
    height: 55dvh;
  }
  .tools .log {
    height: auto;
  }
  .tools .check {
    padding: 0 var(--space-3);
    border-top: 1px solid var(--line);
  }
  span {
    flex: 1;
  }
  @container tablet (width) {
    .tools {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
      border-top: 0;
      contain: size;
    }
    .tools .check {
      flex-direction: column;
      justify-content: center;
      gap: var(--space-2);
      border-top: 0;
      border-left: 1px solid var(--line);
    }
    span {
      flex: none;
    }
  }
</style>
