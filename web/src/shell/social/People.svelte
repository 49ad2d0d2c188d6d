<!-- @component Who sits where, with invitations, muting, substitutes and the link to another device. -->
<script lang="ts">
  import type { SeatGranted } from '../api/types';
  import { botName } from '../catalogue/names';
  import { t } from '../i18n/i18n.svelte';
  import { network } from '../network/network.svelte';
  import SharedLink from '../network/SharedLink.svelte';
  import Sharing from '../network/Sharing.svelte';
  import type { Session } from '../session/session.svelte';
  import { attempt } from '../ui/overlays/toast.svelte';
  import { mayHandOver } from '../visitor/calls';
  import { profileAddress } from '../visitor/signed-in.svelte';
  import { codeFor, handOver, keepInvitationsAlive } from './invitations.svelte';
  import SeatStatus from './SeatStatus.svelte';

  const { session }: { session: Session } = $props();

  const { id, seats, mine, muted, online } = $derived(session.answer);
  const address = $derived(`/table/${id}`);
  const codes = $derived(seats.map((_, seat) => codeFor(session, seat)));
  const reachable = $derived(online ? network.origin : network.url || network.closed);
  const canLinkDevice = $derived(
    reachable && !session.ended && !session.answer.ranked && !session.answer.event,
  );
  let deviceToken = $state('');

  function toggleMute(seat: number) {
    const seats = muted.includes(seat) ? muted.filter((other) => other !== seat) : [...muted, seat];
    return attempt(async () => {
      await session.request('PUT', '/mute', { body: { seats } });
      await session.refresh();
    });
  }

  const give = (seat: number, to: string) => attempt(() => handOver(session, seat, to));
  keepInvitationsAlive(() => session);

  async function linkDevice() {
    deviceToken =
      (await attempt(() => session.request<SeatGranted>('POST', '/token')))?.token ?? '';
  }
</script>

{#snippet people()}
  {#if online}
    <h3>{t('online.players')}</h3>
    <ol>
      {#each seats as info, seat (seat)}
        {const name = $derived(session.names[seat])}
        <li>
          <div class="button-row">
            <strong class={{ muted: info.kind === 'open' }}>
              {#if info.account}<a href={profileAddress(info.account)}>{name}</a>{:else}{name}{/if}
            </strong>
            {#if info.rating !== null}<span class="muted">{info.rating}</span>{/if}
            {#if mine.includes(seat)}<span class="badge">{t('online.you')}</span>{/if}
            <span class="end button-row">
              {#if info.kind !== 'open'}<SeatStatus {session} {seat} />{/if}
              {#if info.kind === 'human' && session.seat !== null && !mine.includes(seat)}
                {const verb = $derived(muted.includes(seat) ? 'unmute' : 'mute')}
                <button
                  class="button small"
                  aria-label={t(`online.${verb}`, { name })}
                  onclick={() => toggleMute(seat)}
                >
                  {t(`online.${verb}Short`)}
                </button>
              {/if}
            </span>
          </div>
          {#if codes[seat]}
            <SharedLink
              label={t('online.invitationLink')}
              path="{address}#invitation={codes[seat]}"
              foremost={seat === codes.findIndex(Boolean)}
            />
          {/if}
          {#if mayHandOver(session.answer, seat)}
            <div class="button-row">
              {#if network.origin}<button class="button small" onclick={() => give(seat, 'open')}>
                  {t(info.kind === 'open' ? 'online.newInvitation' : 'online.inviteSubstitute')}
                </button>{/if}
              <select
                class="input"
                aria-label={t('online.giveToBot')}
                onchange={({ currentTarget }) => give(seat, currentTarget.value)}
              >
                <option value="" disabled selected>{t('online.giveToBot')}</option>
                {#each session.kit.bots as bot (bot)}<option value={bot}>
                    {botName(bot)}
                  </option>{/each}
              </select>
            </div>
          {/if}
        </li>
      {/each}
    </ol>
    <SharedLink label={t('online.watchLink')} path={address} />
  {/if}
  {#if deviceToken}
    <SharedLink
      label={t('online.deviceLink')}
      path="{address}#token={deviceToken}"
      warning={t('online.deviceWarning')}
      foremost
    />
  {:else if mine.length === 1 && canLinkDevice}
    <p><button class="link" onclick={linkDevice}>{t('online.otherDevice')}</button></p>
  {/if}
{/snippet}

{#if online || deviceToken}<Sharing>{@render people()}</Sharing>{:else}{@render people()}{/if}

<style>
  ol {
    margin: calc(-1 * var(--space-3)) 0 0;
    padding: 0;
    list-style: none;
  }
  li {
    --control: 2rem;
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3) 0;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  select {
    font-size: var(--text-sm);
  }
  .end {
    margin-left: auto;
  }
</style>
