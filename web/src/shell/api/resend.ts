/** Sends a request that carries its `seq` again, until the server itself has answered. */
import { ApiError } from './client';

/** The server answers within ten seconds, even when its database does not. */
export const ANSWER_TIME = 12_000;
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 2000;
const GIVE_UP_AFTER = 120_000;
/** No answer at all, a proxy's own, or a server that cannot store for now. */
const PASSING = new Set([0, 502, 503, 504]);

/** Whether the server itself said no, so that asking again would change nothing. */
export const isRefusal = (error: unknown) =>
  error instanceof ApiError && error.status >= 400 && error.status < 429;

/** Resolves to null if the table has moved on meanwhile, as it has if a lost attempt landed. */
export async function resending<T>(
  send: () => Promise<T>,
  onretry?: () => void,
): Promise<T | null> {
  const started = performance.now();
  for (let failures = 0; ; failures++) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (failures && error.code === 'stale_seq') return null;
      if (!PASSING.has(error.status) || performance.now() - started > GIVE_UP_AFTER) throw error;
    }
    onretry?.();
    const pause = Math.min(FIRST_PAUSE * 2 ** failures, LONGEST_PAUSE);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
