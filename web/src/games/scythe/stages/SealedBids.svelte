<!-- @component One seat's sealed bids: the pairs in order of preference, with a value for each. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Up from '~icons/lucide/chevron-up';
  import { t, tooltip } from '$shell';
  import { pairsOf } from '../model';
  import { marks } from '../play/offer';
  import type { Play } from '../play/play.svelte';
  import { wordPair } from '../words/names';
  import PairName from './PairName.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    play: Play;
    /** The pair whose mats lie on the table. */
    shown: number;
    onshow: (pair: number) => void;
  }
  const { play, shown, onshow }: Props = $props();

  const { view, components, hint, seat } = $derived(play.table);
  const sealed = $derived((seat !== null && view.sealed_bids?.[seat].values) || []);
  let ranking = $state(untrack(() => view.seats.map(({ faction }) => faction)));
  const values = $state<Record<string, number | null>>({});
  const id = $props.id();
  let form = $state<HTMLFormElement>();

  /** The sealed ones come first, and stay where they are. */
  const open = $derived(ranking.filter((each) => !sealed.some(({ faction }) => faction === each)));
  const actions = $derived(open.map((faction) => `value:${faction}:${values[faction] ?? 0}`));
  const asked = $derived(play.starting('value').length > 0);

  /** A hint fills in the form, as far as it goes. */
  $effect(() => {
    const advice = hint.filter((name) => name.startsWith('value:')).map((name) => name.split(':'));
    for (const [, faction, coins] of advice) values[faction] = Number(coins);
    ranking = [...new Set([...advice.map(([, faction]) => faction), ...untrack(() => ranking)])];
  });

  async function raise(place: number) {
    const faction = open[place];
    ranking = open
      .toSpliced(place - 1, 2, faction, open[place - 1])
      .concat(sealed.map((each) => each.faction));
    await tick();
    form?.querySelector<HTMLElement>(`[data-pair="${faction}"] .raise`)?.focus();
  }

  function seal(event: SubmitEvent) {
    event.preventDefault();
    void play.send(actions);
  }

  /** Enter goes on to the next field, so that it never seals a half-filled form. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.key !== 'Enter' || !form) return;
    event.preventDefault();
    const stops = ([...form.elements] as HTMLElement[]).filter((each) =>
      each.matches('input, [type="submit"]'),
    );
    stops[stops.indexOf(event.currentTarget) + 1].focus();
  }
</script>

<Stage title={t('scythe.sealed.title')} width="33rem">
  <form {id} bind:this={form} onsubmit={seal}>
    <p
      class="muted"
      {@attach tooltip(() => ({ text: t('scythe.sealed.how'), rule: 'sealedBids' }))}
    >
      {asked ? t('scythe.sealed.about', { most: components.max_bid }) : t('scythe.sealed.waiting')}
    </p>
    <ol>
      {#each [...sealed.map(({ faction }) => faction), ...open] as faction, rank (faction)}
        {const index = $derived(view.seats.findIndex((pair) => pair.faction === faction))}
        {const { mat } = $derived(pairsOf(view)[index])}
        {const pair = $derived(wordPair(faction, mat))}
        {const place = $derived(rank - sealed.length)}
        <li class={{ shown: index === shown }} data-pair={faction}>
          {#if asked || place < 0}<b class="rank">{rank + 1}</b>{/if}
          <PairName {faction} {mat} shown={index === shown} onshow={() => onshow(index)} />
          {#if place < 0}
            <b>${sealed[rank].coins}</b>
          {:else if asked}
            <button
              type="button"
              class="button icon small raise"
              aria-label={t('scythe.sealed.raise', { pair })}
              aria-disabled={place === 0}
              onclick={() => place > 0 && raise(place)}
            >
              <Up />
            </button>
            <span aria-hidden="true">$</span>
            <input
              class="input"
              type="number"
              inputmode="numeric"
              autocomplete="off"
              min="0"
              max={components.max_bid}
              placeholder="0"
              aria-label={t('scythe.sealed.value', { pair })}
              bind:value={values[faction]}
              {onkeydown}
            />
          {/if}
        </li>
      {/each}
    </ol>
  </form>
  {#snippet footer()}
    {#if asked}
      <button
        type="submit"
        form={id}
        class="button primary"
        {...marks({
          key: 'seal',
          hinted: play.hints(...actions),
          press: () => form?.requestSubmit(),
        })}
      >
        {t('scythe.sealed.seal')}
      </button>
    {/if}
  {/snippet}
</Stage>

<style>
  form,
  ol {
    display: grid;
    gap: var(--space-2);
  }
  p {
    font-size: var(--text-sm);
  }
  ol {
    gap: 2px;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 2px var(--space-2);
    border-radius: var(--radius);
  }
  .shown {
    background: var(--surface-raised);
  }
  .rank {
    color: var(--accent);
  }
  input {
    --control: 2.25rem;
    flex: none;
    width: 4.25rem;
  }
  :global(.sideways) ol {
    grid-template-columns: 1fr 1fr;
    font-size: var(--text-sm);
  }
</style>
