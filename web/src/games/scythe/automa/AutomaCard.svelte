<!-- @component An Automa card: the half for one scheme or both, and what it gives in a combat. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import Advance from '~icons/lucide/chevrons-right';
  import Skip from '~icons/lucide/circle-pause';
  import Cross from '~icons/lucide/x';
  import { t, tooltip } from '$shell';
  import Emblem from '../art/Emblem.svelte';
  import Goods from '../art/Goods.svelte';
  import Icon from '../art/Icon.svelte';
  import { byNumber, type Components } from '../model';
  import type { PrintedMove } from '../types';
  import { wordDeed, wordFaction } from '../words/names';
  import type { Deed } from './scenes';

  interface Props {
    card: number;
    components: Components;
    /** The half that is played, and the faction that plays it. Without them, all is shown. */
    scheme?: number;
    faction?: string;
    deeds?: Deed[];
  }
  const { card, components, scheme, faction, deeds = [] }: Props = $props();

  const printed = $derived(byNumber(components.automa.cards, card));
  const ICONS: Record<string, string> = { attack: 'combat', raid: 'resources' };
  const applies = (only?: string) => !faction || !only || only === faction;
  const fateOf = (index: number) =>
    deeds.findLast((deed) => 'index' in deed && deed.index === index)?.kind;
  const told = (text: string) => ({ role: 'img', 'aria-label': text });

  function tipOf({ do: move, faction: only, min_power }: PrintedMove) {
    const lines = [
      t(`scythe.automa.move.${move}.text`, { power: min_power }),
      only && t('scythe.automa.card.only', { faction: wordFaction(only) }),
    ];
    const title = t(`scythe.automa.move.${move}.name`);
    return { title, text: lines.filter(Boolean).join('\n'), rule: 'automaMoves' };
  }

  const bands = $derived(
    components.automa.power_bands.map(({ min, max }, band) => ({
      range: `${min}–${max}`,
      power: printed.combat.power[band],
    })),
  );
  const notes = $derived({
    advance: t('scythe.automa.card.advance'),
    skip: t('scythe.automa.card.skip'),
    combat: t('scythe.automa.card.combat', {
      bands: bands.map(({ range, power }) => `${range} → ${power}`).join(', '),
      count: printed.combat.cards,
    }),
    spoils: t('scythe.automa.card.spoils', { count: printed.resources }),
  });
</script>

<div class="paper scythe-print card" data-part="automa-card">
  <div class="row">
    <span class="scythe-caption title">
      {t('scythe.automa.card.title', { card, scheme: scheme ?? 'none' })}
    </span>
    {#if printed.skip}<span {...told(notes.skip)} {@attach tooltip(() => notes.skip)}>
        <Skip />
      </span>{/if}
    {#if printed.advance}<span {...told(notes.advance)} {@attach tooltip(() => notes.advance)}>
        <Advance />
      </span>{/if}
  </div>
  {#each [printed.scheme_1, printed.scheme_2] as { moves, gain, faction_gain = { }, recruit }, half (half)}
    {#if !scheme || scheme === half + 1}
      <div class="half">
        <div class="row">
          {#if !scheme}<b class="scheme">{half + 1}</b>{/if}
          {#each moves as move, index (index)}
            {#if applies(move.faction)}
              {const fate = $derived(fateOf(index))}
              <span class={['move', fate]} {@attach tooltip(() => tipOf(move))}>
                {#if fate === 'automa_move'}<Check aria-hidden="true" />{:else if fate}<Cross
                    aria-hidden="true"
                  />{/if}
                {#if move.faction}<span {...told(wordFaction(move.faction))}>
                    <Emblem faction={move.faction} />
                  </span>{/if}
                <Icon name={ICONS[move.do] ?? move.do} {faction} />
                {t(`scythe.automa.move.${move.do}.name`)}
                {#if move.min_power}<Goods amounts={{ power: move.min_power }} quiet />{/if}
              </span>
            {/if}
          {/each}
        </div>
        <div class="row">
          <Goods amounts={gain} tone="gain" />
          {#each Object.entries(faction_gain).filter( ([only]) => applies(only) ) as [only, amounts] (only)}
            {const text = $derived(t('scythe.automa.card.only', { faction: wordFaction(only) }))}
            <span {...told(text)} {@attach tooltip(() => text)}>+<Emblem faction={only} /></span>
            <Goods {amounts} tone="gain" />
          {/each}
          {#if recruit}
            {const text = $derived(t('scythe.automa.card.recruit', { deed: wordDeed(recruit) }))}
            <span class="last" {...told(text)} {@attach tooltip(() => ({ text, rule: 'automa' }))}>
              <Icon name="recruit" />{wordDeed(recruit)}
            </span>
          {/if}
        </div>
      </div>
    {/if}
  {/each}
  <div class="row half">
    <span
      {...told(notes.combat)}
      {@attach tooltip(() => ({ text: notes.combat, rule: 'automaCombat' }))}
    >
      <Icon name="combat" /><b>{printed.combat.power.join(' · ')}</b>
      + <Goods amounts={{ combat_cards: printed.combat.cards }} quiet />
    </span>
    <span
      class="last"
      {...told(notes.spoils)}
      {@attach tooltip(() => ({ text: notes.spoils, rule: 'automaCombat' }))}
    >
      <Goods amounts={{ resources: printed.resources }} quiet />
    </span>
  </div>
</div>

<style>
  .card,
  div.half:not(.row) {
    display: grid;
    align-content: space-between;
    gap: 0.2rem;
  }
  .card {
    padding: 0.3rem 0.4rem;
    font-size: 0.8125rem;
    line-height: 1.2;
  }
  .half {
    padding-top: 0.2rem;
    border-top: 1px solid var(--line-strong);
  }
  .row,
  .row > span {
    display: flex;
    align-items: center;
    gap: 0.2rem;
  }
  .row {
    flex-wrap: wrap;
  }
  .title {
    flex: 1;
  }
  .last {
    margin-left: auto;
  }
  .move {
    padding: 0.1rem 0.25rem;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    font-weight: 600;
  }
  .automa_move {
    background: var(--glow);
    color: #2a2216;
  }
  .automa_blocked {
    border-style: dashed;
    font-weight: 400;
    text-decoration: line-through;
  }
</style>
