/** What a table wants of this browser. */
import type { TableSummary } from '../api/types';
import { t } from '../i18n/i18n.svelte';

type Facts = Pick<
  TableSummary,
  'status' | 'seats' | 'mine' | 'is_host' | 'offer' | 'result' | 'clock' | 'online'
>;

const FELL_THROUGH = ['declined', 'withdrawn', 'lapsed'];

export const isUnfinished = ({ status }: Facts) => status !== 'finished' && status !== 'aborted';

/** A challenge that waits, or one that never became a game. */
export const isChallenge = ({ offer, result }: Facts) =>
  offer?.kind === 'challenge' || FELL_THROUGH.includes(result?.reason ?? '');

/** Whether the table has a room to show in place of a game. */
export const isGathering = (table: Facts) => table.status === 'waiting' || isChallenge(table);

export function owesAnswer({ offer, mine, seats }: Facts): boolean {
  if (!offer || offer.agreed.some((seat) => mine.includes(seat))) return false;
  return mine.some((seat) => offer.kind === 'rematch' || !seats[seat].forfeited);
}

export function mayHandOver({ seats, mine, is_host: isHost }: Facts, seat: number): boolean {
  const inCharge = isHost || mine.some((own) => seats[own].acting_host);
  return inCharge && seats[seat].replaceable && !mine.includes(seat);
}

/** The seat of someone who has left a game under way, if this browser may fill it; or -1. */
export function desertedSeat(table: Facts): number {
  if (table.status === 'waiting') return -1;
  return table.seats.findIndex(({ kind }, seat) => kind === 'human' && mayHandOver(table, seat));
}

/** A live game whose clock runs, or a live challenge that all have accepted: it needs its players. */
export function isLiveNow({ online, clock, status, offer, mine, seats }: Facts): boolean {
  if (!online || clock?.kind !== 'budget' || mine.every((seat) => seats[seat].forfeited))
    return false;
  return (
    status === 'playing' || (offer?.kind === 'challenge' && offer.agreed.length === seats.length)
  );
}

/** Whether other people wait for this browser there. A bot does not mind waiting. */
export const isAwaited = (table: TableSummary) =>
  table.online &&
  (table.your_turn || owesAnswer(table) || (table.status === 'waiting' && isLiveNow(table)));

/** In a few words, what there is to do at a table; null if nothing. */
export function wordCall(table: TableSummary): string | null {
  if (table.offer && owesAnswer(table)) return t('home.call.offer', { kind: table.offer.kind });
  if (table.your_turn) return t('home.status.yourTurn');
  if (isAwaited(table)) return t('home.call.accepted');
  return desertedSeat(table) >= 0 ? t('home.call.replace') : null;
}
