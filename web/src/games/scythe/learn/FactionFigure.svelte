<!-- @component A faction's mat, beside what it starts with and what its mechs unlock. -->
<script lang="ts">
  import { t } from '$shell';
  import FactionMat from '../mats/FactionMat.svelte';
  import { untouched } from '../mats/holdings';
  import { byId, some, type Components } from '../model';
  import { describeAbility, wordAbility, wordAmounts } from '../words/names';

  const { components, faction }: { components: Components; faction: string } = $props();
  const { power, combat_cards, mech_abilities } = $derived(byId(components.factions, faction));
</script>

<div>
  <FactionMat {faction} holdings={untouched(faction)} {components} />
  <ul>
    <li>{t('scythe.guide.starts', { amounts: wordAmounts(some({ power, combat_cards })) })}</li>
    {#each mech_abilities as ability (ability)}
      <li><b>{wordAbility(ability)}.</b> {describeAbility(ability, faction, components)}</li>
    {/each}
  </ul>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-3);
  }
  ul {
    display: grid;
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    font-size: var(--text-sm);
    line-height: 1.3;
    list-style: none;
  }
</style>
