import { api } from '../api/client';
import type { Me } from '../api/types';

/** The name that this browser is signed in under; null for a guest. */
export const me = $state<Me>({ account: null });

export type Role = NonNullable<Me['role']>;

/** Each may do all that those before it may. */
export const ROLES: Role[] = ['member', 'organiser', 'admin'];

export const hasRole = (role: Role) =>
  !!me.account && ROLES.indexOf(me.role ?? 'member') >= ROLES.indexOf(role);

export function setMe({ account, role }: Me): void {
  Object.assign(me, { account, role });
}

let known: Promise<void> | undefined;

export function loadMe(): Promise<void> {
  return (known ??= api<Me>('GET', '/me').then(setMe, () => (known = undefined)));
}

export const profileAddress = (account: string) => `/profile?name=${encodeURIComponent(account)}`;
