<!-- @component Voltrine's editor: choose a place on the table, then its card. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { screen, t } from '$shell';
  import '../art/theme.css';
  import CardPicker from './CardPicker.svelte';
  import Counters from './Counters.svelte';
  import Fields from './Fields.svelte';
  import { locate, spotsOf, type Props } from './model';

  const { draft, outline, components, problems, sought, change, seatFields }: Props = $props();

  const PARTS = ['cards', 'counters'] as const;
  let chosen = $state(untrack(() => `${draft.viewer}:hand1`));
  let part = $state<(typeof PARTS)[number]>('cards');

  const shared = $derived({ draft, outline, components, change });
  const roomy = $derived(screen.shape === 'desk');

  /** The chosen place may have gone, with a card of that hand or with the Heroes. */
  const spot = $derived.by(() => {
    const { seat, zone, slot } = locate(chosen);
    if (zone === 'hero' && !draft.options.heroes && !draft.sides[seat].hero)
      return `${seat}:court1`;
    if (zone !== 'hand') return chosen;
    return `${seat}:hand${Math.min(slot, draft.sides[seat].hand.length, outline.hand_places - 1) + 1}`;
  });

  $effect(() => {
    if (!sought) return;
    const place = spotsOf(sought).at(-1);
    part = place || sought.code === 'too_many_cards' ? 'cards' : 'counters';
    if (place) chosen = place;
  });
</script>

<div class={['voltrine', screen.shape]}>
  {#if !roomy}
    <div class="parts">
      {#each PARTS as each (each)}
        <button
          class="button small"
          aria-pressed={each === part}
          data-tab={each}
          onclick={() => (part = each)}
        >
          {t(`voltrine.editor.part.${each}`)}
        </button>
      {/each}
    </div>
  {/if}
  {#if roomy || part === 'cards'}
    <div class="fields voltrine-velvet">
      <Fields
        {...shared}
        {spot}
        wrong={problems.flatMap(spotsOf)}
        onchoose={(place) => (chosen = place)}
      />
    </div>
    <div class="picker">
      <CardPicker {...shared} {spot} onchoose={(place) => (chosen = place)} />
    </div>
  {/if}
  {#if roomy || part === 'counters'}
    <section aria-label={t('voltrine.editor.part.counters')}>
      <Counters {...shared} {seatFields} />
    </section>
  {/if}
</div>

<style>
  .voltrine {
    display: grid;
    grid-template: 'parts' auto 'fields' minmax(0, 1fr) 'picker' auto / minmax(0, 1fr);
    gap: var(--space-1);
    height: 100%;
  }
  .desk {
    grid-template: 'fields counters' minmax(0, 1fr) 'picker counters' auto / minmax(0, 1fr) clamp(
        19rem,
        28vw,
        26rem
      );
  }
  .sideways {
    grid-template: 'fields parts' auto 'fields picker' minmax(0, 1fr) / minmax(0, 1fr) 19.5rem;
  }
  .parts {
    display: flex;
    grid-area: parts;
    gap: 3px;
  }
  .parts button {
    flex: 1;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .fields {
    grid-area: fields;
    overflow: auto;
    border-radius: var(--radius);
    container-type: size;
  }
  .picker {
    grid-area: picker;
  }
  .sideways .picker {
    overflow: auto;
  }
  section {
    display: grid;
    grid-area: 2 / 1 / -1 / -1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-2);
    padding: var(--space-2);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .desk section {
    grid-area: counters;
  }
</style>
