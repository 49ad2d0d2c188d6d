import { api } from '../api/client';
import type { Me } from '../api/types';

/** The name that this browser is signed in under; null for a guest. */
export const me = $state<Me>({ account: null });

let known: Promise<void> | undefined;

export function loadMe(): Promise<void> {
  return (known ??= api<Me>('GET', '/me').then(
    ({ account }) => void (me.account = account),
    () => (known = undefined),
  ));
}

export const profileAddress = (account: string) => `/profile?name=${encodeURIComponent(account)}`;
