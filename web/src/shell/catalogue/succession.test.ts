import { expect, test, vi } from 'vitest';
import { namesAmong } from './succession';

vi.mock('../i18n/i18n.svelte', () => ({ t: (key: string) => key, hasMessage: () => false }));

test('each turn goes to whoever held the seat then', () => {
  const turn = { kind: 'turn' };
  const change = (name: string | null, to: string) => ({ kind: 'seat_changed', seat: 1, name, to });
  const events = [
    ...[turn, change('Bo', 'easy')],
    ...[turn, change(null, 'open')],
    ...[turn, change('Cy', 'human')],
    ...[turn, change('Cy', 'open'), change('Dee', 'human'), turn],
  ];
  const credited = [0, 2, 4, 6, 9].map(namesAmong(events, ['Ada', 'Dee'], []));
  expect(credited.map(([, name]) => name)).toEqual(['Bo', 'Easy', 'shell.openSeat', 'Cy', 'Dee']);
  expect(new Set(credited.map(([name]) => name))).toEqual(new Set(['Ada']));
});

test('what is played after a resignation goes to the bot, also if that came before these events', () => {
  const events = [{ kind: 'turn' }, { kind: 'forfeit', seat: 1 }, { kind: 'turn' }];
  expect([1, 2].map(namesAmong(events, ['Ada', 'Bo', 'Cy'], [1, 2]))).toEqual([
    ['Ada', 'Bo', 'shell.standIn'],
    ['Ada', 'shell.standIn', 'shell.standIn'],
  ]);
});
