import { expect, test, vi } from 'vitest';
import type { GameSummary, Plan } from '../../api/types';
import { fieldsOf, localMoment, newPlan, repaced, requestOf } from './event-plan';

vi.mock('../../i18n/i18n.svelte', () => ({}));
vi.mock('../../browser/stored.svelte', () => ({ Stored: class {} }));
vi.mock('../../visitor/signed-in.svelte', () => ({}));

const game = { name: 'duel', formats: [], options: { properties: {} } } as unknown as GameSummary;
const plan: Plan = { ...newPlan(game), name: 'Cup', starts_at: 1_800_000_012.5, round_days: 0 };

test('a plan that is opened and saved is the same plan', () => {
  const clock = { kind: 'days', days: 2 };
  expect(requestOf(fieldsOf(plan), plan)).toEqual({ ...plan, clock });
});

test('options follow the pace, unless the organiser has set them', () => {
  const options = { live: { bids: 'open', map: 'a' }, daily: { bids: 'sealed', map: 'b' } };
  const paced = { ...game, formats: [{ name: 'usual', options }] };
  expect(repaced(paced, options.daily, false)).toEqual(options.live);
  expect(repaced(paced, { bids: 'open', map: 'c' }, true)).toEqual({ bids: 'sealed', map: 'c' });
});

test('a start is typed in local time', () => {
  const fields = { ...fieldsOf(plan), start: localMoment(1_900_000_020) };
  expect(requestOf(fields, plan).starts_at).toBe(1_900_000_020);
  expect(requestOf({ ...fields, start: '' }, plan).starts_at).toBeNull();
});

test('fields that the form has hidden are not sent', () => {
  const fields = { ...fieldsOf(plan), rounds: 5, legs: 2, rated: true };
  const request = requestOf({ ...fields, kind: 'knockout', venue: 'real' }, plan);
  expect(request).toMatchObject({ rounds: null, legs: 1, rated: false, clock: null });
});
