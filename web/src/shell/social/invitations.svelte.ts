/** The invitations that this browser made and that still work. */
import { untrack } from 'svelte';
import { api, tablePath } from '../api/client';
import type { InvitedSeat, SeatHandedOver } from '../api/types';
import { invitations } from '../session/keys';
import type { Session } from '../session/session.svelte';
import { mayHandOver } from '../visitor/calls';

/** The seat that an invitation still opens, or null. */
export async function invitedSeat(table: string, invitation: string): Promise<number | null> {
  const path = `${tablePath(table)}/invitation`;
  return (await api<InvitedSeat>('POST', path, { body: { invitation } })).seat;
}

const keyOf = (session: Session, seat: number) => `${session.answer.id}/${seat}`;

export const codeFor = (session: Session, seat: number): string | undefined =>
  session.answer.seats[seat].invited ? invitations.value[keyOf(session, seat)] : undefined;

export async function handOver(session: Session, seat: number, to: string): Promise<void> {
  const path = `/seats/${seat}`;
  const { invitation } = await session.request<SeatHandedOver>('PUT', path, { body: { to } });
  invitations.update({ [keyOf(session, seat)]: invitation ?? undefined });
  await session.refresh();
}

/** Drops a code that another device has replaced, and gives a seat that was given up a new one. */
export function keepInvitationsAlive(session: () => Session): void {
  const busy: boolean[] = [];

  async function tend(table: Session, seat: number): Promise<void> {
    const { id, seats } = table.answer;
    const code = codeFor(table, seat);
    if (!seats[seat].invited) {
      if (mayHandOver(table.answer, seat)) await handOver(table, seat, 'open');
    } else if (code && (await invitedSeat(id, code)) === null && code === codeFor(table, seat)) {
      invitations.update({ [keyOf(table, seat)]: undefined });
    }
  }

  $effect(() => {
    const table = session();
    table.answer.seats.forEach(({ kind }, seat) => {
      if (kind !== 'open' || busy[seat]) return;
      busy[seat] = true;
      // After a failure, the next answer tries again.
      untrack(() => tend(table, seat))
        .catch(() => undefined)
        .finally(() => (busy[seat] = false));
    });
  });
}
