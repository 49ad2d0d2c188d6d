import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { extendLog } from './events';
import { beatsAfter, Playback, type Beat } from './playback.svelte';

const ME = 0;
const BOT = 1;

function beat(seq: number, player: number, kind = 'move'): Beat {
  return { seq, view: `view ${seq}`, player, events: [{ kind, seq }] };
}

function playback(): Playback {
  return new Playback(beat(0, ME), {
    isOwn: (before) => before.player === ME,
    pause: ({ events }) => (events.some(({ kind }) => kind === 'move') ? 100 : 0),
    halts: ({ events }) => events.some(({ kind }) => kind === 'reveal'),
    onshow: () => undefined,
  });
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('own moves show at once, and those of others one by one', () => {
  const shown = playback();
  shown.add([beat(1, ME), beat(2, BOT), beat(3, BOT), beat(4, ME)]);
  expect([shown.shown.seq, shown.behind]).toEqual([2, true]);
  vi.advanceTimersByTime(99);
  expect(shown.shown.seq).toBe(2);
  vi.advanceTimersByTime(1);
  expect(shown.shown.seq).toBe(3);
  vi.advanceTimersByTime(100);
  expect([shown.shown.seq, shown.behind]).toEqual([4, false]);
});

test('a move with nothing to see is shown with the next, and keeps its events', () => {
  const shown = playback();
  shown.add([beat(1, BOT), beat(2, BOT, 'quiet'), beat(3, ME)]);
  vi.advanceTimersByTime(100);
  expect(shown.shown.events.map(({ seq }) => seq)).toEqual([2, 3]);
});

test('a beat that halts stays until it is told to go on, even if the next comes later', () => {
  const shown = playback();
  shown.add([beat(1, BOT, 'reveal')]);
  expect(shown.halted).toBe(false);
  shown.add([beat(2, ME)]);
  vi.advanceTimersByTime(60_000);
  expect([shown.shown.seq, shown.halted]).toEqual([1, true]);
  shown.goOn();
  expect([shown.shown.seq, shown.halted]).toEqual([2, false]);
});

test('skipping goes to the end, and logs all that it passes', () => {
  const shown = playback();
  shown.add([beat(1, BOT), beat(2, BOT), beat(3, ME)]);
  shown.skip();
  expect([shown.shown.view, shown.behind]).toEqual(['view 3', false]);
  expect(shown.log.map(({ seq }) => seq)).toEqual([0, 1, 2, 3]);
});

test('an answer adds only what is new, and events older than its frames join the first', () => {
  const events = [1, 2, 3, 4].map((seq) => ({ kind: 'move', seq }));
  const beats = beatsAfter(1, { ...beat(4, ME), events }, [beat(3, BOT), beat(4, ME)]);
  expect(beats.map((one) => [one.seq, one.events.map(({ seq }) => seq)])).toEqual([
    [3, [2, 3]],
    [4, [4]],
  ]);
});

test('an undo takes its moves out of the log', () => {
  const moves = [1, 2, 3].map((seq) => ({ kind: 'move', seq }));
  const later = [
    { kind: 'undo', seq: 4, to: 1 },
    { kind: 'move', seq: 5 },
  ];
  expect(extendLog(moves, later).map(({ seq }) => seq)).toEqual([1, 5]);
});
