import { expect, test } from 'vitest';
import type { Event, View } from '../types';
import { journeys } from './journeys';

function view(hand: number[], gardens: number[] = []): View {
  const sides = [{ hand: hand.map((value) => ({ value })) }, { hand: [] }];
  const cells = Array.from({ length: 9 }, (_, cell) => gardens[cell] ?? null);
  return { seat: 0, sides, gardens: cells } as unknown as View;
}

const trace = (before: View, after: View, events: Event[]) =>
  Object.fromEntries(journeys(before, after, events));

test('a hand closes up behind a deployed card, and drawn cards come from the deck', () => {
  const events: Event[] = [
    { kind: 'deployed', seat: 0, source: 'hand1', place: 'walls2', up: true, value: 4 },
    { kind: 'drew', seat: 0, count: 1, values: [7] },
  ];
  expect(trace(view([4, 9]), view([9, 7]), events)).toEqual({
    'own.walls2': { from: 'own.hand1' },
    'own.hand1': { from: 'own.hand2' },
    'own.hand2': { from: 'deck' },
  });
});

test('the two cards of a swap cross', () => {
  const swap = { kind: 'redeployed', seat: 1, swap: true } as const;
  const events: Event[] = [
    { ...swap, source: 'walls1', place: 'gardens', value: 5 },
    { ...swap, source: 'gardens', place: 'walls1', value: 12 },
  ];
  expect(trace(view([], [3, 12]), view([], [3, 5]), events)).toEqual({
    cell2: { from: 'foe.walls1' },
    'foe.walls1': { from: 'cell2' },
  });
});

test('an attacker passes by its target, and lands beside the twin already in the Gardens', () => {
  const events: Event[] = [
    { kind: 'attacked', seat: 0, source: 'backstage1', target: 'court2' },
    { kind: 'discarded', seat: 0, place: 'backstage1', value: 9, cause: 'spent' },
    { kind: 'discarded', seat: 1, place: 'court2', value: 8, cause: 'eliminated' },
  ];
  expect(trace(view([], [9]), view([], [9, 9, 8]), events)).toEqual({
    cell2: { from: 'own.backstage1', via: 'foe.court2' },
    cell3: { from: 'foe.court2' },
  });
});
