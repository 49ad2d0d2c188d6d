<!-- @component Keeps a session connected, and says when another seat or person should have the screen. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { wordError } from '../api/client';
  import type { Session } from '../session/session.svelte';
  import Failure from '../ui/Failure.svelte';
  import { toast } from '../ui/overlays/toast.svelte';

  interface Props {
    session: Session;
    onchanged: () => void;
    onhandover: (seat: number) => void;
    /** What follows step `seq` is for everyone at the screen. */
    onshared: (seq: number) => void;
    children: Snippet;
  }
  const { session, onchanged, onhandover, onshared, children }: Props = $props();

  const waitedAtFirst = untrack(() => session.answer.status === 'waiting');
  // People who watch together pass the device when they have seen enough.
  const next = $derived(session.together ? null : session.awaited);

  $effect(() => untrack(() => session.connect()));

  $effect(() => {
    if (next === null) return;
    const timer = setTimeout(onhandover, session.playback.hold, next);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const seq = session.sharedAfter;
    if (seq !== null) untrack(() => onshared(seq));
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
