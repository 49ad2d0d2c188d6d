<!-- @component A Factory card, which is a fifth section of the mat. -->
<script lang="ts">
  import { t } from '$shell';
  import { byNumber, type Components } from '../model';
  import type { Play } from '../play/play.svelte';
  import type { Holdings } from './holdings';
  import Section from './Section.svelte';
  import TopOption from './TopOption.svelte';

  interface Props {
    card: number;
    holdings: Holdings;
    components: Components;
    play?: Play;
  }
  const { card, holdings, components, play }: Props = $props();
  const { cost, choices } = $derived(byNumber(components.factory_cards, card));
</script>

<Section section="factory" {holdings} {play}>
  {#snippet top()}
    <div class="choices">
      {#each choices as gain, index (index)}
        <TopOption section="factory" action="top:factory:{index + 1}" {cost} {gain} {play} />
      {/each}
    </div>
  {/snippet}
  {#snippet bottom()}
    <span class="caption">{t('scythe.card.factoryMove')}</span>
    <TopOption section="factory" action="bottom" cost={{}} gain={{ units: 1 }} {play} />
  {/snippet}
</Section>

<style>
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  .caption {
    font-size: var(--text-xs);
    font-weight: 600;
    line-height: 1.1;
  }
</style>
