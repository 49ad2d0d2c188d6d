<!-- @component The four sections of a player mat, and the Factory card beside them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { byId, type Components } from '../model';
  import type { Play } from '../play/play.svelte';
  import { wordMat } from '../words/names';
  import BottomAction from './BottomAction.svelte';
  import FactorySection from './FactorySection.svelte';
  import type { Holdings } from './holdings';
  import Section from './Section.svelte';
  import TopAction from './TopAction.svelte';

  interface Props {
    mat: string;
    holdings: Holdings;
    components: Components;
    /** Given when this is the mat that the player acts on. */
    play?: Play;
    /** Draw only the column with this top or bottom action. */
    only?: string;
    /** Goes in the heading, after the mat's name. */
    children?: Snippet;
  }
  const { mat, holdings, components, play, only, children }: Props = $props();
  const { columns, number } = $derived(byId(components.mats, mat));
</script>

<div
  class="paper scythe-print mat"
  role="group"
  aria-label={wordMat(mat)}
  data-part={play && 'mat'}
>
  <div class="heading">
    <span class="scythe-caption">{number} · {wordMat(mat)}</span>
    {@render children?.()}
  </div>
  <div class="sections">
    {#each columns.filter(({ top, bottom }) => !only || only === top || only === bottom) as column (column.top)}
      <Section section={column.top} {holdings} {play}>
        {#snippet top()}<TopAction {column} {holdings} {components} {play} />{/snippet}
        {#snippet bottom()}<BottomAction {column} {holdings} {components} {play} />{/snippet}
      </Section>
    {/each}
    {#if holdings.factory_card}
      <FactorySection card={holdings.factory_card} {holdings} {components} {play} />
    {/if}
  </div>
</div>

<style>
  .mat {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--space-2);
    min-height: 1.6rem;
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--line-strong);
    background: rgb(70 52 20 / 0.14);
  }
  .sections {
    display: flex;
  }
  @media (width < 900px) {
    .heading {
      font-size: var(--text-sm);
    }
  }
</style>
