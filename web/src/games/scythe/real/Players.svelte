<!-- @component Who plays, with which options. What nobody chooses is dealt. -->
<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import Shuffle from '~icons/lucide/shuffle';
  import X from '~icons/lucide/x';
  import { t } from '$shell';
  import { wordFaction, wordMat } from '../words/names';
  import { newPlayer, type Evening } from './evening.svelte';
  import NameInput from './NameInput.svelte';

  const { evening }: { evening: Evening } = $props();
  const { components, seats, pieces } = $derived(evening.props());
  const { players, options } = $derived(evening.kept);

  const OPTIONS = ['auction', 'invaders', 'edition', 'triumphs'];
  const picks = $derived([
    { key: 'faction', all: components.factions, word: wordFaction },
    { key: 'mat', all: components.mats, word: wordMat },
  ] as const);

  function seat(seated: typeof players) {
    evening.update({ players: seated, cursor: { ...evening.kept.cursor, seat: 0 } });
  }
</script>

<ul>
  {#each players as player, index (index)}
    <li>
      <div class="name">
        <NameInput {evening} seat={index} />
        {#if players.length > seats.fewest}
          <button
            class="button icon quiet"
            aria-label={t('setup.removeSeat', { number: index + 1 })}
            onclick={() => seat(players.filter((other) => other !== player))}
          >
            <X />
          </button>
        {/if}
      </div>
      {#each picks as { key, all, word } (key)}
        <select
          class={['input', { muted: !player[key] }]}
          aria-label={t(`scythe.real.${key}Of`, { name: evening.nameOf(index) })}
          bind:value={() => player[key], (value) => evening.edit(index, { [key]: value })}
        >
          <option value={null}>{t(`scythe.real.any.${key}`)}</option>
          {#each all as { id } (id)}
            <option value={id} disabled={players.some((one) => one !== player && one[key] === id)}>
              {word(id)}
            </option>
          {/each}
        </select>
      {/each}
    </li>
  {/each}
</ul>
<button
  class="button"
  disabled={players.length >= seats.most}
  onclick={() => seat([...players, newPlayer()])}
>
  <Plus aria-hidden="true" />{t('setup.addSeat')}
</button>

<div class="stack options">
  {#each OPTIONS as name (name)}
    {@render pieces.option(name, evening.options, (value) =>
      evening.update({ options: { ...options, [name]: value } }),
    )}
  {/each}
</div>

<div class="onward" data-layout="floats">
  <button class="button" onclick={() => evening.update({ step: 'count' })}>
    {t('scythe.real.justCount')}
  </button>
  <button class="button primary" disabled={evening.busy} data-pick onclick={() => evening.deal()}>
    <Shuffle aria-hidden="true" />{t('scythe.real.deal')}
  </button>
</div>

<style>
  ul {
    display: grid;
    gap: var(--space-3);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1);
  }
  .name {
    display: flex;
    grid-column: span 2;
    gap: var(--space-1);
  }
  @media (width >= 700px) {
    li {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
    .name {
      grid-column: span 2;
    }
  }
  .options {
    margin-top: var(--space-2);
  }
  .onward {
    position: sticky;
    bottom: 0;
    display: flex;
    gap: var(--space-2);
    padding-block: var(--space-2);
    background: var(--bg);
  }
  .onward button {
    flex: 1 1 auto;
  }
</style>
