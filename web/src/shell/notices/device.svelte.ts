/** This browser as a receiver of Web Push, and as an app that can be installed. */
import { api, ApiError } from '../api/client';
import type { NoticeSettings, PushKey } from '../api/types';
import { route } from '../browser/router.svelte';
import { Stored } from '../browser/stored.svelte';
import { language } from '../i18n/i18n.svelte';
import { isOutsider, loadMe, me } from '../visitor/signed-in.svelte';

/** `account` and `language` are what the server was last told from here. */
export const device = new Stored('notices', {
  push: false,
  account: null as string | null,
  language: '',
  declined: false,
});

export const app = $state<{ install?: () => void }>({});

export type Obstacle = 'needsHttps' | 'needsInstall' | 'unsupported' | 'blocked';

export function obstacle(): Obstacle | null {
  if (!isSecureContext) return 'needsHttps';
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) {
    // Only an iPhone or iPad has `standalone`, and it pushes only to an installed page.
    return 'standalone' in navigator && !navigator.standalone ? 'needsInstall' : 'unsupported';
  }
  return Notification.permission === 'denied' ? 'blocked' : null;
}

const bytesOf = (key: string) =>
  Uint8Array.from(atob(key.replaceAll('-', '+').replaceAll('_', '/')), (one) => one.charCodeAt(0));

async function subscription(): Promise<PushSubscription> {
  const key = bytesOf((await api<PushKey>('GET', '/push-key')).key);
  try {
    await navigator.serviceWorker.register('/sw.js');
    const { pushManager } = await navigator.serviceWorker.ready;
    const old = await pushManager.getSubscription();
    // Another database at this address had another key.
    const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
    if (String(oldKey) !== String(key)) await old?.unsubscribe();
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  } catch {
    throw new ApiError(0, 'no_push_service');
  }
}

async function register(): Promise<NoticeSettings> {
  await api('POST', '/me/devices', { body: (await subscription()).toJSON() });
  device.update({ push: true, account: me.account });
  return choose({});
}

/** Any choice also says in which language this user reads. */
export function choose(choices: object): Promise<NoticeSettings> {
  return api('PUT', '/me/notices', { body: { ...choices, language: language() } });
}

/** Must be called straight from a press, or Safari will not ask. */
export async function turnOn(): Promise<NoticeSettings> {
  if ((await Notification.requestPermission()) !== 'granted') throw new ApiError(0, 'push_denied');
  return register();
}

export async function turnOff(): Promise<void> {
  device.update({ push: false });
  const registration = await navigator.serviceWorker?.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/** A subscription lasts as long as a session, so signing in hands it to the new one. */
async function keepInStep(): Promise<void> {
  const account = me.account;
  const { push, account: last, language: told } = device.value;
  if (push && account !== last) {
    if (account && !obstacle() && Notification.permission === 'granted') await register();
    else device.update({ account });
  }
  const reader = `${account} ${language()}`;
  if ((account || (push && !isOutsider())) && told !== reader) {
    // Until the answer comes, nobody knows which language the server has.
    device.update({ language: '' });
    await choose({});
    device.update({ language: reader });
  }
}

async function clearNotificationsOf(path: string): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await registration?.getNotifications()) ?? []) {
    if (shown.data?.path === path) shown.close();
  }
}

/** For the page's root. What fails here is tried again at the next visit. */
export function followDevice(): void {
  const quietly = (work: Promise<void>) => void work.catch(() => {});
  let known = $state(!device.value.push);
  if (device.value.push) void loadMe().then(() => (known = true));

  // One at a time, or a slow request could overwrite a later one.
  let last = Promise.resolve();
  $effect(() => {
    void [me.account, language()];
    if (known) last = last.then(keepInStep).catch(() => {});
  });
  $effect(() => {
    if (device.value.push) quietly(clearNotificationsOf(route.path));
  });
  addEventListener('beforeinstallprompt', (offer) => {
    app.install = () => {
      app.install = undefined;
      void (offer as Event & { prompt(): Promise<void> }).prompt();
    };
  });
}
