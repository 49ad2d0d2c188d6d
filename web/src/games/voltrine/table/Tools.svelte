<!-- @component The notebook's switch, and the log: beside the table, or in a drawer on a phone. -->
<script lang="ts">
  import Notebook from '~icons/lucide/notebook-pen';
  import Scroll from '~icons/lucide/scroll-text';
  import { Drawer, screen, t, tooltip } from '$shell';
  import { getPlay, preferences } from '../play/play.svelte';

  const play = getPlay();
  const title = $derived(t('voltrine.tools.notebook'));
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

{#if screen.phone}
  <button
    class="button icon quiet"
    aria-label={t('voltrine.tools.open')}
    onclick={() => (open = true)}
  >
    <Scroll />
  </button>
  {#if open}
    <Drawer title={t('voltrine.tools.open')} onclose={() => (open = false)}>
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
</style>
