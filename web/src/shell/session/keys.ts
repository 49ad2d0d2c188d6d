/** What this browser must remember of tables, beyond what its session cookie proves. */
import type { TableCreated } from '../api/types';
import { navigate } from '../browser/router.svelte';
import { Stored } from '../browser/stored.svelte';

/** Seat tokens that came by a link from another device, by table. */
export const seatTokens = new Stored<Record<string, string | undefined>>('seat-tokens', {});

/** The server shows an invitation only once. By `table/seat`. */
export const invitations = new Stored<Record<string, string | undefined>>('invitations', {});

export function goToNewTable({ id, invitations: codes }: TableCreated): void {
  codes.forEach((code, seat) => code && invitations.update({ [`${id}/${seat}`]: code }));
  navigate(`/table/${id}`);
}
