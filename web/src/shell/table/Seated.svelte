<!-- @component Keeps a session connected, and says when another seat or person should have the screen. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { wordError } from '../api/client';
  import type { Session } from '../session/session.svelte';
  import Failure from '../ui/Failure.svelte';
  import { toast } from '../ui/toast.svelte';

  interface Props {
    session: Session;
    onchanged: () => void;
    onhandover: (seat: number) => void;
    children: Snippet;
  }
  const { session, onchanged, onhandover, children }: Props = $props();

  const waitedAtFirst = untrack(() => session.answer.status === 'waiting');
  const next = $derived.by(() => {
    const { mine, player, seats, status } = session.answer;
    if (player === null || player === session.seat || status !== 'playing') return null;
    return mine.includes(player) && !seats[player].forfeited ? player : null;
  });

  $effect(() => untrack(() => session.connect()));

  $effect(() => {
    if (next === null || session.playback.behind) return;
    const timer = setTimeout(onhandover, session.playback.hold, next);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    // The deal is shown only once the game starts.
    if (waitedAtFirst && session.answer.status !== 'waiting') untrack(onchanged);
  });

  $effect(() => {
    if (!session.refused || session.seat === null) return;
    untrack(() => {
      toast(wordError(session.refused));
      onchanged();
    });
  });
</script>

{#if session.refused}<Failure error={session.refused} whole />{:else}{@render children()}{/if}
