import { Stored } from './stored.svelte';

/** How long other seats' moves stay on screen, as a multiple of the normal time. */
export const PACES = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 } as const;
export type Pace = keyof typeof PACES;

export const settings = new Stored('settings', {
  /** Empty follows the browser. */
  language: '',
  name: '',
  pace: 'normal' as Pace,
  sound: true,
  reduceMotion: false,
  confirmIrreversible: true,
  guardPresses: true,
  notifications: false,
});

export const pace = (): number => PACES[settings.value.pace] ?? 1;

export const MAX_NAME = 24;
