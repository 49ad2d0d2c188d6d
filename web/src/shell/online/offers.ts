/** What the players of a table can agree on. Alone with bots, an offer takes effect at once. */
import type { OfferInfo } from '../api/types';
import { navigate } from '../router.svelte';
import type { Session } from '../table/session.svelte';

const wantingRematch = new WeakSet<Session>();

/** In hot-seat with nobody's view on screen, any of this browser's seats speaks for it. */
async function send(session: Session, method: string, path: string, body?: object): Promise<void> {
  const query = { seat: session.seat ?? session.answer.mine[0] };
  await session.request(method, path, { body, query });
  await session.refresh();
}

/** Make an offer, or accept the one that stands. */
export function offer(session: Session, kind: OfferInfo['kind']): Promise<void> {
  if (kind === 'rematch') wantingRematch.add(session);
  return send(session, 'POST', '/offer', { kind });
}

export const decline = (session: Session) => send(session, 'DELETE', '/offer');

export const resume = (session: Session) => send(session, 'POST', '/resume');

/** Go to the rematch once it exists, if it was asked for on this visit. */
export function followRematch(session: Session): void {
  const { rematch } = session.answer;
  if (rematch && wantingRematch.delete(session)) navigate(`/table/${rematch}`);
}
