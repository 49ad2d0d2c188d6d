<!-- @component Whichever large panel the moment calls for: a combat, its reveal, a card. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$shell';
  import CombatCard from '../cards/CombatCard.svelte';
  import EncounterCard from '../cards/EncounterCard.svelte';
  import FactoryCard from '../cards/FactoryCard.svelte';
  import Roadside from '../cards/Roadside.svelte';
  import { pick } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import type { Bid } from '../types';
  import { wordEvent } from '../words/events';
  import { wordPlace, wordSeat } from '../words/names';
  import Combat from './Combat.svelte';
  import { Lingering } from './lingering.svelte';
  import type { Outcome } from './outcome.svelte';
  import Reveal from './Reveal.svelte';
  import SealedRun from './SealedRun.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    play: Play;
    outcome: Outcome;
    sealedRun: Lingering<Bid[]>;
  }
  const { play, outcome, sealedRun }: Props = $props();

  const { view, components, seat } = $derived(play.table);
  const events = $derived(play.table.events);
  const asked = $derived(view.tasks.at(-1));

  const drawn = $derived(events.findLast((event) => event.kind === 'automa_combat'));
  const chosen = $derived(events.findLast((event) => event.kind === 'option'));
  const encounter = $derived.by(() => {
    if (asked?.kind === 'encounter' && view.encounter_card) {
      return { card: view.encounter_card, option: asked.amount, seat: asked.seat };
    }
    return chosen && chosen.seat !== seat && !play.task ? chosen : null;
  });
  const peek = new Lingering(
    untrack(() => play),
    (events) => events.filter((event) => event.kind === 'peek').find((each) => each.seat === seat),
  );
</script>

<!-- It appears where another button was, so the second half of a double click does nothing. -->
{#snippet carryOn(shown: { dismiss(): void })}
  <button
    class="button primary"
    {...pick({ key: 'continue', hinted: false, press: () => shown.dismiss() })}
    onclick={({ detail }) => detail < 2 && shown.dismiss()}
  >
    {t('scythe.stage.continue')}
  </button>
{/snippet}

{#if outcome.result}
  {const { hex } = $derived(outcome.result)}
  <Stage title={t('scythe.combat.title', { place: wordPlace(hex, components) })} beside={hex}>
    <Reveal
      most={play.table.components.max_dial}
      result={outcome.result}
      factions={view.seats.map(({ faction }) => faction)}
    />
    {#if drawn}<p class="muted note">{wordEvent(drawn, play.wording)}</p>{/if}
    {#snippet footer()}{@render carryOn(outcome)}{/snippet}
  </Stage>
{:else if sealedRun.shown && !view.combat}
  <Stage title={t('scythe.sealed.run')} width="33rem">
    <SealedRun run={sealedRun.shown} names={play.table.names} />
    {#snippet footer()}{@render carryOn(sealedRun)}{/snippet}
  </Stage>
{:else if peek.shown}
  <Stage title={t('scythe.stage.peek', { who: wordSeat(peek.shown.target, play.wording) })}>
    <div class="hand turned" data-part="peek">
      {#each peek.shown.cards ?? [] as value, place (place)}
        <span role="img" aria-label={t('scythe.card.combat', { value })}>
          <CombatCard {value} />
        </span>
      {:else}
        {t('scythe.card.noCards')}
      {/each}
    </div>
    {#snippet footer()}{@render carryOn(peek)}{/snippet}
  </Stage>
{:else if view.combat && ['ability', 'dial', 'cards'].includes(asked?.kind ?? '')}
  <Combat {play} combat={view.combat} />
{:else if encounter}
  {const { character, faction } = $derived(view.seats[encounter.seat])}
  {const land = $derived(components.territories.find(({ id }) => id === character))}
  <Stage
    title={t('scythe.stage.encounter', { who: wordSeat(encounter.seat, play.wording) })}
    beside={character ?? undefined}
    width="25rem"
  >
    <div class="turned">
      <EncounterCard card={encounter.card} {components} taken={encounter.option} {play}>
        {#snippet picture()}{#if land}<Roadside terrain={land.terrain} {faction} />{/if}{/snippet}
      </EncounterCard>
    </div>
  </Stage>
{:else if play.task?.kind === 'factory'}
  {const pile = $derived(view.factory_pile ?? [])}
  <Stage title={t('scythe.stage.factory')} width="{Math.min(pile.length, 4) * 10.5 + 2}rem">
    <div class="pile turned">
      {#each pile as card (card)}<FactoryCard
          {card}
          {components}
          brief={pile.length > 4}
          offer={play.offer(`factory:${card}`)}
        />{/each}
    </div>
  </Stage>
{/if}

<style>
  .note {
    margin-bottom: var(--space-2);
    font-size: var(--text-sm);
    text-align: center;
  }
  .hand {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1);
    margin-bottom: var(--space-3);
  }
  .pile {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.2rem, 1fr));
    gap: var(--space-3);
  }
  :global(.docked) .pile {
    gap: var(--space-2);
  }
  :global(.sideways) .pile {
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
  }
  .turned {
    animation: turn-up 450ms ease-out;
  }
  @keyframes turn-up {
    from {
      rotate: y 90deg;
    }
  }
</style>
