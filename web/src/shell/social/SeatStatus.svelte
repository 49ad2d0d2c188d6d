<!-- @component What stands beside a seat's name: its clock, and whether anyone is there. -->
<script lang="ts">
  import Bot from '~icons/lucide/bot';
  import Flag from '~icons/lucide/flag';
  import Pause from '~icons/lucide/pause';
  import Wifi from '~icons/lucide/wifi';
  import WifiOff from '~icons/lucide/wifi-off';
  import { t } from '../i18n/i18n.svelte';
  import { formatMoment } from '../i18n/time';
  import type { Session } from '../session/session.svelte';
  import { tooltip } from '../ui/overlays/tooltip.svelte';
  import Clock from './Clock.svelte';

  const { session, seat }: { session: Session; seat: number } = $props();

  const ICONS = { forfeited: Flag, bot: Bot, connected: Wifi, away: WifiOff, paused: Pause };
  const info = $derived(session.answer.seats[seat]);
  const pause = $derived(
    info.back_at && t('notices.clock.away', { until: formatMoment(info.back_at) }),
  );
  const status = $derived.by(() => {
    if (info.forfeited) return 'forfeited';
    if (info.bot) return 'bot';
    if (pause) return 'paused';
    if (!session.answer.online || session.answer.mine.includes(seat)) return null;
    return info.connected ? 'connected' : 'away';
  });
</script>

<span class="status">
  {#if status}
    {const Icon = $derived(ICONS[status])}
    {const label = $derived((status === 'paused' && pause) || t(`table.seat.${status}`))}
    <span class={status} role="img" aria-label={label} {@attach tooltip(label)}><Icon /></span>
  {/if}
  {#if session.answer.clock && !info.bot}
    <Clock clock={session.answer.clock} since={session.answeredAt} {seat} />
  {/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    font: var(--text-sm) / 1 var(--font-body);
    vertical-align: middle;
  }
  [role='img'] {
    font-size: var(--text-xs);
    opacity: 0.85;
  }
  .connected {
    color: var(--gain);
  }
  .away {
    color: var(--cost);
  }
</style>
