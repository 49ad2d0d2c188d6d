<!-- @component Under the field: what can be done now, or the selected move and what it would do. -->
<script lang="ts">
  import { t } from '$shell';
  import { getPlay } from '../play/play.svelte';
  import ActionTiles from './ActionTiles.svelte';
  import Answers from './Answers.svelte';
  import Selection from './Selection.svelte';

  const play = getPlay();
  const choosing = $derived(play.selected ?? play.proposed ?? play.narrowed);
  const { kind } = $derived(play.view.decision);
  const HELPED = ['pick', 'spend', 'intercept', 'discard', 'arrange_walls', 'arrange_court'];
</script>

<section class="dock" data-part="dock" aria-busy={play.busy} aria-label={t('voltrine.dock.title')}>
  {#if choosing}
    <Selection />
  {:else}
    {#if play.notice}
      <button class="notice" data-layout="floats" onclick={() => play.cancel()}>
        {play.notice}
      </button>
    {/if}
    {#if play.deciding && HELPED.includes(kind)}
      <p>{t(`voltrine.dock.help.${kind}`)}</p>
    {:else}
      <ActionTiles />
    {/if}
    <Answers />
  {/if}
</section>

<style>
  .dock {
    position: relative;
    z-index: 7;
    display: flex;
    grid-area: dock;
    gap: var(--space-3);
    height: 4.75rem;
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--gilt);
    background: var(--surface);
  }
  p {
    flex: 1;
    align-self: center;
    line-height: 1.25;
  }
  .notice {
    position: absolute;
    bottom: calc(100% + 4px);
    left: 50%;
    width: max-content;
    max-width: min(40rem, 96%);
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--bg);
    box-shadow: var(--shadow-large);
    font-size: var(--text-sm);
    translate: -50%;
  }
  @container tablet (width) {
    .dock {
      height: auto;
      padding-block: var(--space-3);
    }
  }
  @container small (width) {
    .dock {
      gap: 4px;
      height: clamp(4.25rem, 10dvh, 5.25rem);
      padding: 3px 5px;
    }
    p {
      font-size: 0.8125rem;
    }
    .notice {
      bottom: calc(100% + 2.5rem);
    }
  }
  @container sideways (width) {
    .dock {
      flex-direction: column;
      height: auto;
    }
    .notice {
      bottom: calc(100% + 4px);
    }
  }
</style>
