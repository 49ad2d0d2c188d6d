<script lang="ts">
  import { onMount } from 'svelte';
  import Laurels from '~icons/game-icons/laurels-trophy';
  import type { Result } from '../contract';
  import { t } from '../i18n/i18n.svelte';
  import type { Session } from '../session/session.svelte';
  import OfferNotice from '../social/OfferNotice.svelte';
  import { offer } from '../social/offers';
  import Dialog from '../ui/overlays/Dialog.svelte';
  import { playSound } from '../ui/sound';
  import { attempt } from '../ui/overlays/toast.svelte';
  import RecordLinks from './RecordLinks.svelte';
  import { wordEnding, wordWinners } from './verdict';

  interface Props {
    session: Session;
    result: Result;
    lesson: boolean;
    /** Whether the lesson goes on behind the sheet. */
    scripted: boolean;
    onclose: () => void;
  }
  const { session, result, lesson, scripted, onclose }: Props = $props();

  const { seats, game, imported } = $derived(session.answer);
  // A lesson holds every seat, so as to play the other side.
  const mine = $derived(lesson ? [session.seat] : session.answer.mine);
  const won = $derived(result.winners.some((seat) => mine.includes(seat)));
  const alone = $derived(won && mine.length === 1 && result.winners.length === 1);
  const title = $derived(alone ? t('table.over.youWin') : wordWinners(result, session.names));
  const reason = $derived(wordEnding(result, session.playback.log, session.kit, session.wording));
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
    <OfferNotice {session} />
    <session.kit.module.ScoreSheet {...session.wording} {result} />
  </div>
  {#snippet footer()}
    {#if !scripted}<RecordLinks table={session.answer} />{/if}
    {#if session.answer.ranked && !session.answer.event && mine.length}
      <a class="button" href="/ranked">{t('account.findAnother')}</a>
    {/if}
    {#if scripted}
      <button class="button primary" onclick={onclose}>{t('learn.backToLesson')}</button>
    {:else if lesson}
      <a class="button primary" href="/new/{game}">{t('table.over.again')}</a>
    {:else if session.answer.event}
      <a class="button primary" href="/events/{session.answer.event.id}">{t('events.back')}</a>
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
