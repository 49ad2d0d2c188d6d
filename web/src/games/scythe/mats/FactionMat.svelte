<!-- @component A faction's ability, its mechs with theirs, its recruit bonuses and its stars. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import { t, tooltip } from '$shell';
  import Beast from '../art/Beast.svelte';
  import Emblem from '../art/Emblem.svelte';
  import Goods from '../art/Goods.svelte';
  import { heraldryOf } from '../art/heraldry';
  import Icon from '../art/Icon.svelte';
  import { byId, range, type Components } from '../model';
  import { pick } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { describeAbility, wordAbility, wordAmounts, wordFaction } from '../words/names';
  import type { Holdings } from './holdings';

  interface Props {
    faction: string;
    holdings: Holdings;
    components: Components;
    players?: number;
    play?: Play;
  }
  const { faction, holdings, components, players, play }: Props = $props();

  const printed = $derived(byId(components.factions, faction));
  const { colour, ink } = $derived(heraldryOf(faction));
  const describe = (ability: string) => describeAbility(ability, faction, components, players);
  const tipOf = (ability: string) => ({
    title: wordAbility(ability),
    text: describe(ability),
    rule: faction,
  });
  const starsLeft = $derived(components.pieces.stars - holdings.stars.length);
</script>

<div
  class="paper scythe-print mat"
  role="group"
  aria-label={wordFaction(faction)}
  data-part={play && 'faction'}
>
  <div class="heading" style:background={colour} style:color={ink}>
    <Emblem {faction} />
    <span class="scythe-caption name">{wordFaction(faction)}</span>
    <span
      class="stars"
      role="img"
      aria-label={t('scythe.mat.stars', { count: starsLeft })}
      {@attach tooltip(() => ({
        text: t('scythe.mat.stars', { count: starsLeft }),
        rule: 'stars',
      }))}
    >
      {#each range(starsLeft) as star (star)}<Icon name="star" size={0.95} halo="#fbf3dc" />{/each}
    </span>
  </div>
  <span class="beast"><Beast {faction} /></span>

  <p class="ability" {@attach tooltip(() => tipOf(printed.ability))}>
    <strong>{wordAbility(printed.ability)}.</strong>
    {describe(printed.ability)}
  </p>

  <div class="mechs" data-part="mechs">
    {#each printed.mech_abilities as ability, slot (ability)}
      {const deployed = $derived(Boolean(holdings.mechs[slot]))}
      <button
        class={['scythe-spot', 'mech', { deployed }]}
        aria-label={t('scythe.mat.mech', {
          ability: wordAbility(ability),
          text: describe(ability),
          deployed,
        })}
        {...pick(play?.holdPiece(`deploy:${slot + 1}`, !deployed))}
        {@attach tooltip(() => tipOf(ability))}
      >
        {#if deployed}<Check aria-hidden="true" />{:else}<Icon
            name="mech"
            {faction}
            size={1.9}
          />{/if}
        {wordAbility(ability)}
      </button>
    {/each}
  </div>

  <div class="bonuses" data-part="bonuses">
    {#each components.recruit_bonuses as bonus, index (index)}
      {const asset = $derived(Object.keys(bonus)[0])}
      {const taken = $derived(holdings.recruit_bonuses.some((used) => used === asset))}
      {const label = $derived(t('scythe.mat.bonus', { bonus: wordAmounts(bonus), taken }))}
      <button
        class={['scythe-spot', 'bonus', { taken }]}
        aria-label={label}
        {...pick(play?.put('enlist', asset))}
        {@attach tooltip(() => ({ text: label, rule: 'enlist' }))}
      >
        {#if taken}<Icon name="recruit" {faction} size={1.5} />{:else}<Goods
            amounts={bonus}
            quiet
          />{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .mat {
    position: relative;
    display: grid;
    grid-template: auto 1fr auto auto / minmax(0, 1fr);
    gap: 0.4rem;
    padding-bottom: 0.45rem;
    overflow: hidden;
  }
  .mat > :not(.heading, .beast) {
    position: relative;
    margin-inline: 0.45rem;
  }
  .heading {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 1.65rem;
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--line-strong);
  }
  .name {
    flex: 1;
    font-size: var(--text-sm);
  }
  .stars {
    display: flex;
    gap: 2px;
  }
  .beast {
    position: absolute;
    top: 1.9rem;
    right: 0.2rem;
    font-size: 4.6rem;
    line-height: 1;
    opacity: 0.12;
  }
  .ability {
    font-size: var(--text-sm);
    line-height: 1.15;
  }
  .mechs,
  .bonuses {
    display: grid;
    gap: 0.35rem;
  }
  .mechs {
    grid-template-columns: 1fr 1fr;
    container: mechs / inline-size;
  }
  .mech {
    justify-content: start;
    gap: 0.3rem;
    min-height: 2.1rem;
    padding: 0 0.3rem;
    background-color: rgb(70 52 20 / 0.1);
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1;
  }
  @container mechs (width < 15.5rem) {
    .mech {
      gap: 0.15rem;
      padding: 0 0.15rem;
      font-size: var(--text-xs);
    }
  }
  .mech.deployed,
  .bonus {
    background-color: var(--scythe-green);
    color: #fffaf0;
  }
  .bonuses {
    grid-template-columns: repeat(4, 1fr);
  }
  .bonus {
    height: 1.75rem;
    border-radius: 1rem;
  }
  .taken {
    background-color: rgb(70 52 20 / 0.12);
  }
</style>
