<!-- @component Who plays what, and under which options. It can also clear the table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { wordError } from '../api/client';
  import { gameOptions, optionText, playerRange, wordValue } from '../catalogue/options';
  import { t } from '../i18n/i18n.svelte';
  import { obstacleTo, switchesNeeded, wordObstacle } from '../setup/clashes';
  import OptionField from '../setup/OptionField.svelte';
  import Chips from '../ui/forms/Chips.svelte';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import type { Desk } from './desk.svelte';

  const { desk, onclose }: { desk: Desk; onclose: () => void } = $props();
  const { kit } = $derived(desk);

  type Picks = (string | null)[];
  const chosen: Record<string, unknown> = $state(
    untrack(() => structuredClone({ ...desk.now.draft.options })),
  );
  let problem = $state('');
  let sending = $state(false);

  const { fewest, most } = $derived(playerRange(kit));
  const bySeat = $derived(gameOptions(kit).filter(({ type }) => type === 'array'));
  const common = $derived(gameOptions(kit).filter(({ type }) => type !== 'array'));
  const seats = $derived([...Array(Number(chosen.players)).keys()]);
  const picksOf = (name: string) => chosen[name] as Picks;

  /** Options with one pick alone, to see whether anything but the other picks bars it. */
  const alone = (seat: number, pick: string | null): Picks => [...Array(seat).fill(null), pick];
  const noPicks = $derived(Object.fromEntries(bySeat.map(({ name }) => [name, []])));
  const isOpen = (name: string, seat: number, pick: string | null) =>
    !obstacleTo(kit, { ...chosen, ...noPicks }, [name, alone(seat, pick)]);

  /** A pick that the options have come to bar gives way, and a switch that they need goes on. */
  const options = $derived.by(() => {
    const picks = bySeat.map(({ name }) => [
      name,
      seats
        .map((seat) => picksOf(name)[seat] ?? null)
        .map((pick, seat) => (isOpen(name, seat, pick) ? pick : null)),
    ]);
    const wanted = { ...chosen, ...Object.fromEntries(picks) };
    return {
      ...wanted,
      ...Object.fromEntries(switchesNeeded(kit, wanted).map((name) => [name, true])),
    };
  });

  function whyNot(name: string, value: unknown): string {
    // A switch that a pick needs stays on. To any other choice, the pick gives way.
    const others = value === false ? options : { ...options, ...noPicks };
    const obstacle = obstacleTo(kit, others, [name, value]);
    return obstacle ? wordObstacle(kit.name, [name, value], obstacle) : '';
  }

  /** Whoever had it gets this seat's in exchange. */
  function choose(name: string, seat: number, pick: string | null) {
    const picks = [...(options[name] as Picks)];
    if (pick && picks.includes(pick)) picks[picks.indexOf(pick)] = picks[seat];
    chosen[name] = picks.with(seat, pick);
  }

  async function send(keep: boolean) {
    sending = true;
    try {
      await desk.setUp(options, keep);
      onclose();
    } catch (error) {
      problem = wordError(error);
    }
    sending = false;
  }
</script>

<Dialog title={t('study.editor.options.title')} width="32rem" {onclose}>
  <div class="stack">
    {#if most > fewest}
      <Chips
        label={t('study.editor.options.players')}
        choices={Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more).filter(
          (count) => !whyNot('players', count),
        )}
        chosen={[seats.length]}
        onpress={(count) => (chosen.players = count)}
      />
    {/if}
    {#if bySeat.length > 0}
      <div class="seats" style:--picks={bySeat.length}>
        {#each seats as seat (seat)}
          {const who = $derived(
            t('study.editor.options.seat', {
              number: seat + 1,
              you: seat === desk.now.draft.viewer,
            }),
          )}
          <b>{who}</b>
          {#each bySeat as { name, items } (name)}
            {const open = $derived(
              items?.enum.filter((pick) => pick && isOpen(name, seat, pick)) ?? [],
            )}
            <select
              class="input"
              aria-label="{optionText(kit.name, name, 'label')}: {who}"
              disabled={open.length === 0}
              value={(options[name] as Picks)[seat] ?? ''}
              onchange={({ currentTarget }) => choose(name, seat, currentTarget.value)}
            >
              <option value="" disabled>{optionText(kit.name, name, 'label')}</option>
              {#each open as pick (pick)}
                <option value={pick}>{wordValue(kit.name, name, String(pick))}</option>
              {/each}
            </select>
          {/each}
        {/each}
      </div>
    {/if}
    {#each common as option (option.name)}
      <OptionField
        game={kit.name}
        {option}
        whyNot={(value) => whyNot(option.name, value)}
        bind:value={() => options[option.name], (value) => (chosen[option.name] = value)}
      />
    {/each}
  </div>
  {#snippet footer()}
    {#if problem}<p class="form-error" role="alert">{problem}</p>{/if}
    <button class="button" disabled={sending} data-testid="clear" onclick={() => send(false)}>
      {t('study.editor.options.clear')}
    </button>
    <button
      class="button primary"
      disabled={sending}
      data-testid="apply"
      onclick={() => send(true)}
    >
      {t('study.editor.options.apply')}
    </button>
  {/snippet}
</Dialog>

<style>
  .seats {
    display: grid;
    grid-template-columns: auto repeat(var(--picks), minmax(0, 1fr));
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }
  .form-error {
    flex-basis: 100%;
  }
</style>
