<script lang="ts">
  import { onMount } from 'svelte';
  import Laurels from '~icons/game-icons/laurels-trophy';
  import type { Result } from '../contract';
  import { formatList, hasMessage, t } from '../i18n/i18n.svelte';
  import { wordEvent } from '../session/events';
  import type { Session } from '../session/session.svelte';
  import OfferNotice from '../social/OfferNotice.svelte';
  import { offer } from '../social/offers';
  import Dialog from '../ui/Dialog.svelte';
  import { playSound } from '../ui/sound';
  import { attempt } from '../ui/toast.svelte';
  import RecordLinks from './RecordLinks.svelte';

  interface Props {
    session: Session;
    result: Result;
    lesson: boolean;
    onclose: () => void;
  }
  const { session, result, lesson, onclose }: Props = $props();

  const { seats, game, imported } = $derived(session.answer);
  // A lesson holds every seat, so as to play the other side.
  const mine = $derived(lesson ? [session.seat] : session.answer.mine);
  const won = $derived(result.winners.some((seat) => mine.includes(seat)));
  const title = $derived.by(() => {
    const { winners } = result;
    if (won && mine.length === 1 && winners.length === 1) return t('table.over.youWin');
    const names = formatList(winners.map((seat) => session.names[seat]));
    return t('table.over.winners', { count: winners.length, names });
  });
  const reason = $derived.by(() => {
    const forfeits = session.playback.log.filter(({ kind }) => kind === 'forfeit');
    if (result.reason === 'forfeit' && forfeits.length) {
      const { kit, wording } = session;
      return forfeits.map((event) => wordEvent(event, kit.module, wording)).join(' ');
    }
    const key = [game, 'table'].map((area) => `${area}.reason.${result.reason}`).find(hasMessage);
    return key && t(key);
  });
  const rated = $derived(session.seat === null ? null : seats[session.seat]);

  onMount(() => playSound(won || !mine.length ? 'win' : 'lose'));
</script>

<Dialog {title} width="52rem" unasked {onclose}>
  <div class="stack" data-testid="score-sheet">
    <p>
      <Laurels font-size="1.6rem" color="var(--accent)" aria-hidden="true" />
      {#if reason}<span>{reason}</span>{/if}
      {#if rated && rated.rating_change !== null}
        <strong>{t('online.ratingChange', { change: rated.rating_change })}</strong>
      {/if}
    </p>
    <session.kit.module.ScoreSheet {...session.wording} {result} />
    <OfferNotice {session} />
  </div>
  {#snippet footer()}
    <RecordLinks table={session.answer} />
    {#if session.answer.ranked && mine.length}
      <a class="button" href="/ranked">{t('account.findAnother')}</a>
    {/if}
    {#if lesson}
      <a class="button primary" href="/new/{game}">{t('table.over.again')}</a>
    {:else if mine.length && !imported && !session.answer.offer && !session.answer.rematch}
      <button class="button primary" onclick={() => attempt(() => offer(session, 'rematch'))}>
        {t(session.answer.online ? 'online.propose.rematch' : 'table.over.again')}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
  }
  span {
    flex: 1 1 10rem;
  }
  p > :global(svg) {
    flex: none;
  }
</style>
