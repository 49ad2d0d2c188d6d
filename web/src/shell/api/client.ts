import { hasMessage, language, t } from '../i18n/i18n.svelte';
import type { Problem } from './types';

/** A refusal by the server, or with status 0 a failure to reach it. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail = '',
  ) {
    super(detail);
  }
}

export interface Call {
  body?: object;
  query?: Record<string, string | number | boolean | null | undefined>;
  token?: string;
  /** No time limit: a bot may think for minutes, and a file may be slow to send. */
  patient?: boolean;
  /** Milliseconds after which the answer counts as lost. */
  timeout?: number;
}

const TIMEOUT = 60_000;

let unidentified: (() => void) | undefined;

/** Hear of each refusal for want of a session. */
export function onUnidentified(listener: () => void): void {
  unidentified = listener;
}

export async function api<T>(method: string, path: string, call: Call = {}): Promise<T> {
  const { body, query = {}, token, patient, timeout = TIMEOUT } = call;
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body) headers.set('Content-Type', 'application/json');

  let response: Response;
  let text: string;
  try {
    response = await fetch(`/api${path}${given.length ? `?${search}` : ''}`, {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: patient ? null : AbortSignal.timeout(timeout),
    });
    text = await response.text();
  } catch {
    throw new ApiError(0, 'offline');
  }
  const answer = parsed(text);
  if (response.ok) return answer as T;
  if (response.status === 401) unidentified?.();
  // A proxy in front of the server answers in HTML.
  const { code = 'unavailable', detail } = (answer ?? {}) as Partial<Problem>;
  throw new ApiError(response.status, code, detail);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export const tablePath = (id: string) => `/tables/${encodeURIComponent(id)}`;

/** Codes so broad that only the server's own sentence names the cause. */
const BROAD = new Set([
  'bad_option',
  'bad_position',
  'bad_record',
  'malformed',
  'impossible_position',
  'record_damaged',
  'study_damaged',
]);

export function wordError(error: unknown): string {
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t('error.unexpected');
  }
  const key = `error.${error.code}`;
  if (hasMessage(key)) return BROAD.has(error.code) ? `${t(key)} (${error.message})` : t(key);
  const detail = error.message.replace(/^./, (first) => first.toUpperCase());
  return language() === 'en' && detail ? detail : `${t('error.refused')} (${detail})`;
}
