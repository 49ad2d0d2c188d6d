/** What the players of a table can agree on. Alone with bots, an offer takes effect at once. */
import type { OfferInfo, TableAnswer } from '../api/types';
import { navigate } from '../browser/router.svelte';
import { t } from '../i18n/i18n.svelte';
import type { Session } from '../session/session.svelte';
import { toast } from '../ui/overlays/toast.svelte';

const wantingRematch = new WeakSet<Session>();
/** The last answer in which a session's own offer stood. */
const offered = new WeakMap<Session, TableAnswer>();
const withdrawing = new WeakSet<Session>();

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

/** Have the rematch made now. The seats of those who are not here are left open. */
export function rematchWithoutAbsent(session: Session): Promise<void> {
  wantingRematch.add(session);
  return send(session, 'POST', '/offer', { kind: 'rematch', without_absent: true });
}

export async function decline(session: Session): Promise<void> {
  withdrawing.add(session);
  await send(session, 'DELETE', '/offer').finally(() => withdrawing.delete(session));
}

/** For an effect: says so when an offer that this browser agreed to falls through. */
export function followOffer(session: Session): void {
  const { offer, mine, status, rematch } = session.answer;
  const before = offered.get(session);
  if (offer?.agreed.some((seat) => mine.includes(seat))) offered.set(session, session.answer);
  else offered.delete(session);
  const fell = !offer && !rematch && before?.status === status;
  if (fell && !withdrawing.has(session)) toast(t('online.declined'));
}

export const resume = (session: Session) => send(session, 'POST', '/resume');

/** Go to the rematch once it exists, if it was asked for on this visit. */
export function followRematch(session: Session): void {
  const { rematch } = session.answer;
  if (rematch && wantingRematch.delete(session)) navigate(`/table/${rematch}`);
}
