import { wordError } from '../../api/client';

const SHOWN_FOR = 6000;
let timer: ReturnType<typeof setTimeout> | undefined;

export const toasts = $state<{ now: { text: string; error: boolean } | null }>({ now: null });

export function toast(text: string, { error = false } = {}): void {
  toasts.now = { text, error };
  clearTimeout(timer);
  timer = setTimeout(() => (toasts.now = null), SHOWN_FOR);
}

/** Run something that the server may refuse, and tell the user if it does. */
export async function attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    toast(wordError(error), { error: true });
    return undefined;
  }
}
