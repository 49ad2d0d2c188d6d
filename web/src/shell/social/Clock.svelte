<script lang="ts">
  import type { ClockInfo } from '../api/types';
  import { formatClock } from '../i18n/time';
  import { LOW_TIME } from './attention';

  /** `since` is when the server read the clock, by `performance.now()`. */
  const { clock, since, seat }: { clock: ClockInfo; since: number; seat: number } = $props();

  let now = $state(0);
  const running = $derived(clock.running === seat);
  const left = $derived(clock.remaining[seat] - (running ? Math.max(0, now - since) / 1000 : 0));

  $effect(() => {
    if (!running) return;
    now = performance.now();
    const timer = setInterval(() => (now = performance.now()), 250);
    return () => clearInterval(timer);
  });
</script>

<span class={{ running, low: left < LOW_TIME }} role="timer">{formatClock(left)}</span>

<style>
  span {
    padding: 0.2em 0.4em;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    background: var(--bg);
    color: var(--text);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }
  .running {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .running.low {
    background: var(--cost);
  }
</style>
