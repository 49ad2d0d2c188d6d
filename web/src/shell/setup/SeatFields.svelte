<script lang="ts">
  import X from '~icons/lucide/x';
  import { MAX_NAME } from '../browser/settings';
  import type { Kit } from '../catalogue/catalogue';
  import { botName } from '../catalogue/names';
  import { gameOptions, optionText, soloOption, wordValue } from '../catalogue/options';
  import { t } from '../i18n/i18n.svelte';
  import { me } from '../visitor/signed-in.svelte';
  import type { SeatPlan } from './plan';

  interface Props {
    kit: Kit;
    seat: SeatPlan;
    number: number;
    others: SeatPlan[];
    onremove?: () => void;
    /** In a solo game, who plays each seat is settled. */
    fixed: boolean;
    /** Why this seat cannot have a value of an option. Empty if it can. */
    whyNot: (option: string, value: string | null) => string;
  }
  let { kit, seat = $bindable(), number, others, onremove, fixed, whyNot }: Props = $props();

  const picks = $derived(
    gameOptions(kit).filter(({ name, items }) =>
      items?.enum.some((value) => value && !whyNot(name, value)),
    ),
  );
  const signedIn = $derived(me.account && !others.some(({ kind }) => kind === 'human'));
</script>

<div class="seat" role="group" aria-label={t('setup.seat', { number })}>
  <span class="number" aria-hidden="true">{number}</span>
  <div class="fields">
    {#if fixed}
      <strong>
        {seat.kind === 'human'
          ? t('setup.human')
          : optionText(kit.name, soloOption(kit)?.name ?? '', 'label')}
      </strong>
    {:else}
      <select class="input" aria-label={t('setup.playedBy')} bind:value={seat.kind}>
        <option value="human">{t('setup.human')}</option>
        <option value="open">{t('setup.open')}</option>
        {#each kit.bots as bot (bot)}<option value={bot}>{botName(bot)}</option>{/each}
      </select>
    {/if}
    {#if seat.kind !== 'human'}
      <small class="muted">
        {fixed
          ? optionText(kit.name, soloOption(kit)?.name ?? '', 'help')
          : t('setup.about', { kind: seat.kind })}
      </small>
    {:else if signedIn}
      <strong>{me.account}</strong>
    {:else}
      <input
        class="input"
        aria-label={t('setup.name')}
        placeholder={t('setup.name')}
        required={others.some(({ kind }) => kind === 'open')}
        maxlength={MAX_NAME}
        bind:value={seat.name}
      />
    {/if}
    {#each picks as { name, items } (name)}
      {const label = $derived(optionText(kit.name, name, 'label') ?? name)}
      <select
        class="input"
        aria-label={label}
        bind:value={() => seat.picks[name] ?? '', (value) => (seat.picks[name] = value)}
      >
        <option value="">{t('setup.dealt', { option: label })}</option>
        {#each items?.enum.filter((value) => value !== null) ?? [] as value (value)}
          {const obstacle = $derived(whyNot(name, value))}
          <option
            {value}
            disabled={Boolean(obstacle) || others.some((other) => other.picks[name] === value)}
          >
            {wordValue(kit.name, name, value)}{obstacle && ` (${obstacle})`}
          </option>
        {/each}
      </select>
    {/each}
  </div>
  {#if onremove}
    <button
      type="button"
      class="button icon quiet"
      aria-label={t('setup.removeSeat', { number })}
      onclick={onremove}
    >
      <X />
    </button>
  {/if}
</div>

<style>
  .seat {
    display: flex;
    align-items: start;
    gap: var(--space-2);
    padding: var(--space-3) 0;
    border-bottom: 1px solid var(--line);
  }
  .number {
    width: 1.5rem;
    color: var(--accent);
    font: 700 var(--text-xl) / var(--control) var(--font-serif);
    font-variant-numeric: lining-nums;
  }
  .fields {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
    gap: var(--space-2);
  }
  small,
  strong {
    padding-left: var(--space-1);
    line-height: 1.15;
  }
  @media (max-width: 480px) {
    .fields {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
