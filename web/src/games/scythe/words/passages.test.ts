import { expect, test } from 'vitest';
import type { Event } from '../model';
import { passageOf } from './passages';

/** "kind:seat:unit …" as events, and then each passage as its kinds. */
function gather(script: string): string[] {
  const events = script.split(' ').map((word) => {
    const [kind, seat = '0', unit] = word.split(':');
    return { kind, seat: Number(seat), unit, workers: [], resources: {} } as unknown as Event;
  });
  return events.flatMap(
    (event) =>
      passageOf(event, events)
        ?.map(({ kind }) => kind)
        .join(' ') ?? [],
  );
}

test('a top action, a bottom action and its recruits are one passage each', () => {
  expect(
    gather(
      'turn section top pay gain bottom pay pay deploy star gain recruit gain recruit:1 gain:1',
    ),
  ).toEqual([
    'turn',
    'section top pay gain',
    'bottom pay pay deploy gain',
    'star',
    'recruit gain recruit gain',
  ]);
});

test('each unit and each option of an encounter has its own passage', () => {
  expect(
    gather('section top step:0:mech1 step:0:mech1 step:0:mech2 encounter option gain option pay'),
  ).toEqual(['section top step step', 'step', 'encounter option gain', 'option pay']);
});

test('a commitment is told only until the result is known', () => {
  expect(gather('combat commit')).toEqual(['combat', 'commit']);
  expect(gather('combat commit commit:1 combat_result retreat:1 gain:1 lose')).toEqual([
    'combat',
    'combat_result',
    'retreat gain',
    'lose',
  ]);
});
