<!-- @component A game's table with a panel: beside it where there is room, and otherwise under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { MediaQuery } from 'svelte/reactivity';
  import Lower from '~icons/lucide/chevron-down';
  import Raise from '~icons/lucide/chevron-up';
  import type { Kit } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import Stage from '../table/Stage.svelte';
  import ToolButton from '../ui/ToolButton.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    kit: Kit;
    heading: string;
    /** Always in sight. Under the table it may take about 100 px. */
    head?: Snippet<[under: boolean]>;
    /** The rest. Under the table it shows only once it is `raised`. */
    panel?: Snippet<[under: boolean]>;
    raised?: boolean;
    strip?: Snippet;
    notices?: Snippet;
    children: Snippet;
  }
  let { head, panel, raised = $bindable(false), children, ...rest }: Props = $props();

  const beside = new MediaQuery('(width >= 1280px), (width >= 790px) and (height < 500px)');
  const under = $derived(!beside.current);
</script>

<Stage {...rest}>
  <div class={['study', { under }]}>
    <div class="board">{@render children()}</div>
    <aside aria-label={t('study.panel')} data-testid="panel">
      <div class="head">
        <div class="essentials">{@render head?.(under)}</div>
        {#if under && panel}
          <ToolButton
            icon={raised ? Lower : Raise}
            label={t(raised ? 'study.lower' : 'study.raise')}
            compact
            testid="raise"
            onclick={() => (raised = !raised)}
          />
        {/if}
      </div>
      {#if panel}
        <div class="rest" hidden={under && !raised} data-layout={under ? 'floats' : undefined}>
          {@render panel(under)}
        </div>
      {/if}
    </aside>
  </div>
</Stage>

<style>
  .study {
    display: flex;
    height: 100%;
  }
  .under {
    flex-direction: column;
  }
  .board {
    position: relative;
    flex: 1 1 0;
    min-width: 0;
    min-height: 0;
  }
  aside {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(19rem, 22vw, 26rem);
    border-left: 1px solid var(--line-strong);
    background: var(--surface);
  }
  .head {
    display: flex;
    flex: none;
    align-items: start;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
  }
  .essentials {
    flex: 1;
    min-width: 0;
  }
  .rest {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
    padding: var(--space-1) var(--space-3) var(--space-3);
    overflow-y: auto;
  }
  .rest[hidden] {
    display: none;
  }
  .under aside {
    width: auto;
    border-top: 1px solid var(--line-strong);
    border-left: 0;
  }
  .under .head {
    padding: var(--space-1) var(--space-2);
  }
  /* It covers the player's own mats or cards, and leaves the board above in sight. */
  .under .rest {
    position: absolute;
    inset: auto 0 calc(100% + 1px);
    z-index: 100;
    max-height: max(42dvh, 11rem);
    padding: var(--space-2);
    border-top: 1px solid var(--line-strong);
    background: var(--surface);
    box-shadow: 0 -8px 16px rgb(0 0 0 / 0.45);
  }
  @media (width >= 790px) and (height < 500px) {
    aside {
      --control: 2.25rem;
      width: 12.5rem;
      overflow-y: auto;
    }
    .head,
    .rest {
      flex: none;
      padding: var(--space-1);
    }
  }
</style>
