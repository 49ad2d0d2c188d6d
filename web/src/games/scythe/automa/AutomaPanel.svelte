<!-- @component The Automa's tracker and its latest card. -->
<script lang="ts">
  import Repeat from '~icons/lucide/rotate-ccw';
  import { t, tooltip } from '$shell';
  import type { Components, View } from '../model';
  import AutomaCard from './AutomaCard.svelte';
  import type { Recital } from './recital.svelte';
  import Tracker from './Tracker.svelte';

  interface Props {
    view: View;
    components: Components;
    recital?: Recital;
    /** A phone shows the two apart. */
    only?: 'tracker' | 'card';
    onrepeat?: () => void;
  }
  const { view, components, recital, only, onrepeat }: Props = $props();

  const deeds = $derived(recital?.deeds ?? []);
  const drawn = $derived(deeds.find((deed) => deed.kind === 'automa_card'));
</script>

{#if view.automa}
  {const { seat, marker, scheme, confined, deck } = $derived(view.automa)}
  {const card = $derived(drawn?.card ?? view.automa.card)}
  <div class={['automa', only && `only-${only}`]} data-part="automa">
    {#if !only}
      <p class="muted">
        <span
          {@attach tooltip(() => ({
            text: t('scythe.automa.deck', { cards: deck.join(', ') || 'none' }),
            rule: 'automaCards',
          }))}
        >
          {t('scythe.automa.state', { scheme, confined, count: deck.length })}
        </span>
        {#if deeds.length > 0}
          <button
            class="button icon small quiet"
            aria-label={t('scythe.automa.repeat')}
            onclick={() => {
              recital?.repeat();
              onrepeat?.();
            }}
            {@attach tooltip(() => t('scythe.automa.repeat'))}
          >
            <Repeat />
          </button>
        {/if}
      </p>
    {/if}
    {#if only !== 'card'}<Tracker
        level={components.automa.levels[view.options.automa]}
        {marker}
      />{/if}
    {#if card && only !== 'tracker'}
      {#key card}
        <div class="turned">
          <AutomaCard
            {card}
            {components}
            scheme={drawn?.scheme ?? scheme}
            faction={view.seats[seat].faction}
            {deeds}
          />
        </div>
      {/key}
    {/if}
  </div>
{/if}

<style>
  .automa {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }
  .only-tracker {
    --space: 0.8rem;
  }
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 1.5rem;
    font-size: 0.8125rem;
    line-height: 1.1;
  }
  .button {
    --control: 1.5rem;
    flex: none;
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
