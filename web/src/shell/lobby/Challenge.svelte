<!-- @component A challenge in its waiting room: who has accepted, and this player's own answer. -->
<script lang="ts">
  import { t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import { decline, offer } from '../social/offers';
  import { attempt } from '../ui/overlays/toast.svelte';
  import { owesAnswer } from '../visitor/calls';
  import { profileAddress } from '../visitor/signed-in.svelte';

  const { session }: { session: Session } = $props();

  const { seats, mine, clock, offer: standing } = $derived(session.answer);

  function stateOf(seat: number): string {
    if (!standing?.agreed.includes(seat)) return 'asked';
    return clock?.kind === 'budget' && !seats[seat].connected ? 'away' : 'ready';
  }
</script>

<h2>{t('online.players')}</h2>
<ul>
  {#each seats as { account, rating }, seat (seat)}
    <li class="button-row">
      <strong>
        {#if account}<a href={profileAddress(account)}>{account}</a>{:else}{session.names[
            seat
          ]}{/if}
      </strong>
      <span class="muted">{rating}</span>
      {#if mine.includes(seat)}<span class="badge">{t('online.you')}</span>{/if}
      {#if standing}
        <span class={['badge', 'end', { primary: stateOf(seat) === 'ready' }]}>
          {t('ranked.challenge.seat', { state: stateOf(seat) })}
        </span>
      {/if}
    </li>
  {/each}
</ul>
{#if !standing}
  <a class="button primary" href="/ranked">{t('account.findAnother')}</a>
{:else if owesAnswer(session.answer)}
  <p class="muted">{t('ranked.challenge.stakes')}</p>
  <div class="button-row answers">
    <button class="button primary" onclick={() => attempt(() => offer(session, 'challenge'))}>
      {t('online.accept')}
    </button>
    <button class="button" onclick={() => attempt(() => decline(session))}>
      {t('online.decline')}
    </button>
  </div>
{:else if mine.length}
  <button class="button danger" onclick={() => attempt(() => decline(session))}>
    {t('online.withdraw')}
  </button>
{/if}

<style>
  h2 {
    font-size: 1.17em;
  }
  ul {
    margin: calc(-1 * var(--space-3)) 0 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: var(--space-3) 0;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  strong a {
    display: inline-block;
  }
  .end {
    margin-left: auto;
  }
  .answers > * {
    flex: 1;
  }
</style>
