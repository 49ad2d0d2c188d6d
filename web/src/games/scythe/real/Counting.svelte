<!-- @component One player's counts at a time. The engine says which are needed. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { t } from '$shell';
  import Emblem from '../art/Emblem.svelte';
  import Icon from '../art/Icon.svelte';
  import type { Evening } from './evening.svelte';
  import Keypad from './Keypad.svelte';
  import { iconOf, wordCount, wordProblem } from './words';

  const { evening }: { evening: Evening } = $props();

  const DIGITS = 3;
  const NAMES_THAT_FIT = 4;
  const { players, cursor, tile } = $derived(evening.kept);
  const { seat } = $derived(cursor);
  const { sums } = $derived(evening);
  const asksOf = (seat: number): string[] => sums?.columns[seat]?.asks ?? [];
  const asks = $derived(asksOf(seat));
  const current = $derived(asks.includes(cursor.count) ? cursor.count : (asks[0] ?? cursor.count));
  const faults = $derived(sums?.problems.filter(({ code }) => code !== 'missing') ?? []);
  const own = $derived(faults.filter((fault) => fault.seat === seat));
  const fault = $derived(own.find(({ count }) => count === current) ?? own[0]);
  const { faction } = $derived(evening.pairOf(seat));

  let root: HTMLElement;
  /** The first digit after a move replaces the count, as it does in a selected field. */
  let typing = false;

  async function point(seat: number, count: string) {
    typing = false;
    evening.update({ cursor: { seat, count } });
    await tick();
    const input = root?.querySelector<HTMLInputElement>(`[data-count="${count}"]`);
    input?.focus({ preventScroll: true });
    input?.select();
  }

  const isReady = $derived(asks.length > 0);
  $effect(() => {
    if (isReady) void untrack(() => point(seat, current));
  });

  function write(count: string, text: string) {
    const digits = text.replace(/\D/g, '').slice(0, DIGITS);
    typing = true;
    evening.count(seat, count, digits ? Number(digits) : undefined);
  }
  const textOf = (count: string) => String(players[seat].counts[count] ?? '');

  /** Through this player's counts, and then on to whatever is still to be counted. */
  function next() {
    const following = asks[asks.indexOf(current) + 1];
    if (following) return point(seat, following);
    const blankOf = (seat: number) => asksOf(seat).find((name) => !(name in players[seat].counts));
    const later = [...players.keys()].find((other) => other > seat && blankOf(other));
    if (later === undefined) evening.update({ step: 'result' });
    else void point(later, blankOf(later) ?? current);
  }
</script>

<div class="counting" bind:this={root}>
  <div class="sheet">
    <div class="seats" role="group" aria-label={t('setup.seats')}>
      {#each players.keys() as index (index)}
        {const total = $derived(sums?.columns[index]?.score?.total)}
        <button
          class={['button', 'small', { wrong: faults.some((one) => one.seat === index) }]}
          aria-pressed={index === seat}
          onclick={() => point(index, current)}
        >
          {#if players.length <= NAMES_THAT_FIT}
            <span data-layout="shortens">{evening.nameOf(index)}</span>
          {:else}
            {const emblem = $derived(evening.pairOf(index).faction)}
            <span class="sr-only">{evening.nameOf(index)}</span>
            <span aria-hidden="true" data-layout="shortens">
              {#if emblem}<Emblem faction={emblem} />{:else}{players[index].name.trim() ||
                  index + 1}{/if}
            </span>
          {/if}
          <b>{faults.some((one) => one.seat === index) ? '!' : (total ?? '–')}</b>
        </button>
      {/each}
    </div>

    <h2>
      {#if faction}<Emblem {faction} />{/if}
      <span data-layout="shortens">{evening.nameOf(seat)}</span>
      {#if players[seat].factory}<span class="badge">{t('scythe.real.factory')}</span>{/if}
    </h2>

    <div class="counts">
      {#each asks as count (count)}
        {const wrong = $derived(own.some((one) => one.count === count))}
        <label class={['count', { current: count === current, wrong }]}>
          <span>{wordCount(count)}</span>
          <Icon name={iconOf(count)} size={1.4} halo="#fbf3dc" />
          <input
            inputmode="none"
            autocomplete="off"
            placeholder="–"
            aria-invalid={wrong}
            data-count={count}
            bind:value={() => textOf(count), (text) => write(count, text)}
            onfocus={() => count !== current && point(seat, count)}
            onclick={() => point(seat, count)}
            onkeydown={({ key }) => key === 'Enter' && next()}
          />
        </label>
      {/each}
    </div>

    <div class="help">
      {#if current === 'territories'}
        <label class="check">
          <input
            type="checkbox"
            bind:checked={() => players[seat].factory, (holds) => evening.holdFactory(seat, holds)}
          />
          {t('scythe.real.factory')}
        </label>
      {:else if current === 'tile'}
        <select
          class="input"
          aria-label={t('scythe.score.structures')}
          bind:value={() => tile, (tile) => evening.update({ tile })}
        >
          <option value={null} disabled>{t('scythe.real.whichTile')}</option>
          {#each evening.props().components.structure_tiles as { id } (id)}
            <option value={id}>{t(`scythe.tile.${id}`)}</option>
          {/each}
        </select>
      {/if}
      {#if fault}<p class="form-error" role="alert">{wordProblem(fault, evening)}</p>
      {:else}<p class="muted">{t(`scythe.real.help.${current}`, { faction })}</p>{/if}
    </div>
  </div>

  <Keypad
    ondigit={(digit) => write(current, (typing ? textOf(current) : '') + digit)}
    onerase={() => write(current, textOf(current).slice(0, -1))}
    onnext={next}
  />
</div>

<style>
  .counting {
    display: grid;
    flex: 1;
    grid-template: minmax(min-content, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
  }
  @media (width >= 560px) and (height < 800px) {
    .counting {
      grid-template: auto / minmax(0, 1.9fr) minmax(0, 1fr);
    }
  }
  .sheet {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
  }
  .seats {
    display: flex;
    gap: 2px;
  }
  .seats button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding: 2px;
    line-height: 1.2;
  }
  [data-layout='shortens'] {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [aria-pressed='true'],
  .count.current {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-lg);
  }
  .badge {
    flex: none;
    margin-left: auto;
    font-family: var(--font-body);
  }
  .check {
    align-items: center;
    min-height: 2.5rem;
    font-size: var(--text-md);
    font-weight: 600;
  }
  .counts {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-1);
  }
  .count {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    padding: var(--space-1) var(--space-2) 2px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    cursor: pointer;
  }
  .count span {
    grid-column: span 2;
    font-size: var(--text-sm);
    line-height: 1.1;
  }
  .count input {
    width: 100%;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    color: inherit;
    font-size: var(--text-xl);
    font-weight: 700;
    line-height: 1.2;
    text-align: right;
  }
  .wrong {
    color: var(--cost);
  }
  .count.wrong {
    border: 1px dashed var(--cost);
  }
  .help {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
    min-height: 5rem;
    font-size: var(--text-sm);
    line-height: 1.25;
  }
</style>
