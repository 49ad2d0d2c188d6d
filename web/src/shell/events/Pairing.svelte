<!-- @component One table of a round. With `mine`, it offers what its player can do there. -->
<script lang="ts">
  import type { EventDetail, PairingInfo } from '../api/types';
  import type { Kit } from '../catalogue/catalogue';
  import { t } from '../i18n/i18n.svelte';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import Claim from './results/Claim.svelte';
  import type { FollowedEvent } from './followed.svelte';
  import Players from './Players.svelte';
  import Referee from './Referee.svelte';
  import ResultForm from './results/ResultForm.svelte';
  import { memberName, roundName, wordDetails, wordOutcome } from './wording';

  interface Props {
    event: EventDetail;
    followed: FollowedEvent;
    kit: Kit;
    round: number;
    pairing: PairingInfo;
    mine?: boolean;
  }
  const { event, followed, kit, round, pairing, mine = false }: Props = $props();

  let open = $state<'result' | 'referee'>();
  const close = () => (open = undefined);

  const { number, outcome, table, result } = $derived(pairing);
  const title = $derived(`${roundName(event, round)} · ${t('events.table', { number })}`);
  const claim = $derived(!outcome && (mine || event.is_organiser) ? result : null);
  const notes = $derived(
    pairing.players.map((name) => {
      const player = result?.confirmed && result.players.find((one) => name && one.name === name);
      return player ? wordDetails(kit.name, player) : '';
    }),
  );
  const wasPlayedHere = $derived(table && outcome !== 'reported' && outcome !== 'void');
</script>

<div class="pairing" data-table-number={number}>
  <div class={['who', { many: pairing.players.length > 2 }]}>
    <Players names={pairing.players.map(memberName)} places={pairing.places} {notes} />
    <small class="muted">
      {#if outcome !== 'bye'}{t('events.table', { number })} ·{/if}
      {wordOutcome(pairing)}
    </small>
  </div>
  <div class="button-row">
    {#if wasPlayedHere}
      <a
        class={['button', mine && !outcome && !claim ? 'primary' : 'small quiet']}
        href="/table/{table}"
      >
        {t(outcome ? 'events.see' : mine ? 'events.play' : 'events.watch')}
      </a>
    {/if}
    {#if !outcome && !result && (mine || (event.is_organiser && !table))}
      <button
        class={['button', { small: !mine, primary: mine && !table }]}
        onclick={() => (open = 'result')}
      >
        {t(table ? 'events.real.instead' : 'events.real.enter')}
      </button>
    {/if}
    {#if event.is_organiser && !mine && outcome !== 'bye'}
      <button class="button small" onclick={() => (open = 'referee')}>
        {t('events.referee.open')}
      </button>
    {/if}
  </div>
  {#if claim}
    <div class="claim">
      <Claim result={claim} {kit} onchange={() => followed.refresh()} />
      {#if table && event.plan.clock}<small class="muted">{t('events.real.clockRuns')}</small>{/if}
    </div>
  {/if}
</div>

{#if open === 'result'}
  <Dialog {title} onclose={close}>
    <ResultForm
      {kit}
      names={pairing.players.map(memberName)}
      pairing={{ event: event.id, round, number }}
      onentered={() => followed.refresh().then(close)}
    />
  </Dialog>
{:else if open === 'referee'}
  <Dialog {title} onclose={close}>
    <Referee {event} {followed} {round} {pairing} ondone={close} />
  </Dialog>
{/if}

<style>
  .pairing {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-2);
  }
  .who {
    flex: 1 1 8rem;
    min-width: 0;
  }
  .many {
    flex-basis: 16rem;
  }
  .claim {
    display: grid;
    gap: var(--space-2);
    width: 100%;
    padding-left: var(--space-3);
    border-left: 3px solid var(--accent);
  }
</style>
