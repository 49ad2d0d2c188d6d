import { untrack } from 'svelte';
import { api } from '../api/client';
import type { Me } from '../api/types';
import { t } from '../i18n/i18n.svelte';
import { toast } from '../ui/overlays/toast.svelte';

/** The name that this browser is signed in under; null for a guest. */
export const me = $state<Me>({ account: null });

export type Role = NonNullable<Me['role']>;

/** Each may do all that those before it may. */
export const ROLES: Role[] = ['member', 'organiser', 'admin'];

export const hasRole = (role: Role) =>
  !!me.account && ROLES.indexOf(me.role ?? 'member') >= ROLES.indexOf(role);

let answers = $state(0);

/** Whether the club is for members only, and this browser is signed in as none of them. */
export const isOutsider = () => !!me.members_only && !me.account;

export function setMe({ account, role, members_only = me.members_only }: Me): void {
  answers++;
  Object.assign(me, { account, role, members_only });
}

let known: Promise<void> | undefined;

export function loadMe(): Promise<void> {
  return (known ??= api<Me>('GET', '/me').then(setMe, () => (known = undefined)));
}

/** Ask again: the session may have been ended elsewhere, or changed in another tab. */
export async function refreshMe(): Promise<void> {
  const [before, asked] = [me.account, answers];
  const now = await api<Me>('GET', '/me').catch(() => null);
  if (!now || asked !== answers || before !== me.account) return;
  setMe(now);
  if (before && !now.account) toast(t('error.no_session'));
}

/** For a component: act when someone signs in or out, once it is known who was there at first. */
export function onAccountChange(act: (before: string | null) => void): void {
  let seen: string | null | undefined;
  $effect(() => {
    const before = seen;
    seen = answers ? me.account : undefined;
    if (before !== undefined && before !== seen) untrack(() => act(before));
  });
}

export const profileAddress = (account: string) => `/profile?name=${encodeURIComponent(account)}`;
