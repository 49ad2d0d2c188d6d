import { api } from '../api/client';
import type { LinkState } from '../api/types';
import { fragmentValue } from '../browser/router.svelte';

/** At a table's address, the same word is an invitation to a seat. */
export const clubInvitation = () =>
  location.pathname === '/account' ? fragmentValue('invitation') : null;

/** Whether a link to join, or for a password, is dead. In doubt, its form will tell. */
export async function isDead(token: string | null): Promise<boolean> {
  if (!token) return false;
  const state = await api<LinkState>('POST', '/link', { body: { token } }).catch(() => null);
  return state?.good === false;
}
