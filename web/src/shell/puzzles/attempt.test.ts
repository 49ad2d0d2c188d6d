import { expect, test, vi } from 'vitest';
import { ApiError } from '../api/client';
import { Attempt } from './attempt.svelte';

const refused = vi.hoisted(() => new Set<string>());

vi.mock('../api/client', async (original) => ({
  ...(await original<object>()),
  api: async (_method: string, _path: string, { body }: { body: { actions: string[] } }) => {
    if (body.actions.some((action) => refused.has(action))) throw new ApiError(422, 'illegal');
    const verdict = body.actions.includes('end_turn') ? { solved: false } : null;
    return { board: { steps: [] }, verdict };
  },
}));
vi.mock('../catalogue/catalogue', () => ({ loadKit: async () => ({}) }));
vi.mock('../study/board.svelte', () => ({
  eventsOf: () => [],
  narrate: () => {},
  wordingAt: () => ({}),
}));

const open = (id: string) => Attempt.open('scythe', id);

test('an attempt that is opened again goes on, and undoes gesture by gesture', async () => {
  const first = await open('a');
  await first.play(['section:move', 'top:move']);
  await first.play(['unit:character', 'to:B5']);
  expect((await open('another')).line).toEqual([]);
  const again = await open('a');
  expect(again.line).toEqual(first.line);
  await again.undo();
  expect(again.line).toEqual(['section:move', 'top:move']);
});

test('one that has its verdict starts again', async () => {
  await (await open('b')).play(['section:move', 'end_turn']);
  expect(await open('b')).toMatchObject({ line: [], verdict: null });
});

test('so does one whose line is now refused', async () => {
  await (await open('c')).play(['section:trade']);
  refused.add('section:trade');
  expect(await open('c')).toMatchObject({ line: [], busy: false });
});
