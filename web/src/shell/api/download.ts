import { ApiError } from './client';
import type { Problem } from './types';

const KEEP_FOR = 60_000;

/** Save an answer as the file that it names. Unlike a link, this can tell of a refusal. */
export async function download(method: string, path: string, body?: object): Promise<void> {
  const headers = body && { 'Content-Type': 'application/json' };
  const lost = () => Promise.reject(new ApiError(0, 'offline'));
  const response = await fetch(`/api${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  }).catch(lost);
  if (!response.ok) {
    const problem = (await response.json().catch(() => ({}))) as Partial<Problem>;
    throw new ApiError(response.status, problem.code ?? 'unavailable', problem.detail);
  }
  const name = /filename="(.+)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1];
  saveFile(await response.blob().catch(lost), name ?? '');
}

export function saveFile(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FOR);
}
