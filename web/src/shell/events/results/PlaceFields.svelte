<!-- @component Asks how a game ended: who won a duel, or else each player's place. -->
<script lang="ts">
  import { t } from '../../i18n/i18n.svelte';

  interface Props {
    names: string[];
    /** One for each name. Null where none is chosen yet. */
    places: (number | null)[];
  }
  let { names, places = $bindable() }: Props = $props();
  const group = $props.id();

  const duelEndings = $derived([
    { places: [1, 2], label: t('events.won', { name: names[0] }) },
    { places: [2, 1], label: t('events.won', { name: names[1] }) },
    { places: [1, 1], label: t('events.draw') },
  ]);
</script>

{#if names.length === 2}
  <div role="radiogroup" aria-label={t('events.result')}>
    {#each duelEndings as ending, index (index)}
      <label class="check">
        <input
          type="radio"
          name={group}
          required
          checked={String(ending.places) === String(places)}
          onchange={() => (places = ending.places)}
        />
        {ending.label}
      </label>
    {/each}
  </div>
{:else}
  <div class="places" role="group" aria-label={t('events.result')}>
    {#each names as name, position (position)}
      <label>
        <span>{name}</span>
        <select class="input" required bind:value={places[position]}>
          <option value={null} disabled>{t('events.column.place')}</option>
          {#each names.keys() as at (at)}
            <option value={at + 1}>{t('events.place', { place: at + 1 })}</option>
          {/each}
        </select>
      </label>
    {/each}
    <small class="muted">{t('events.samePlace')}</small>
  </div>
{/if}

<style>
  label {
    overflow-wrap: anywhere;
  }
  .places {
    display: grid;
    gap: var(--space-2);
  }
  .places label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8rem;
    align-items: center;
    gap: var(--space-2);
  }
</style>
