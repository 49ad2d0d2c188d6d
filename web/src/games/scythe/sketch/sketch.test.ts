import { beforeAll, expect, test, vi } from 'vitest';
import type { Event, Wording } from '../model';
import type { Turn } from './deeds';
import { marksOf } from './marks';
import { wordTurn } from './sentence';

const i18n = await vi.hoisted(async () => {
  vi.stubGlobal('document', { documentElement: {} });
  vi.stubGlobal('navigator', { languages: [] });
  return vi.importActual<Record<string, (value: unknown) => unknown>>(
    '/src/shell/i18n/i18n.svelte',
  );
});
vi.mock('$shell', async () => ({
  ...i18n,
  ...(await vi.importActual('/src/shell/i18n/sentence')),
}));
beforeAll(() => i18n.loadMessages((area: string) => /^(shell|scythe)/.test(area)));

const wording = {
  view: { seats: [{ faction: 'saxony' }, { faction: 'nordic' }] },
  components: { home_bases: [], territories: [{ id: 'E4', terrain: 'factory' }] },
} as unknown as Wording;

const seat = 0;
const turnOf = (played: boolean, events: Event[], unsure: string[] = []): Turn => ({
  seat,
  played,
  whole: true,
  steps: [{ seat, action: 'end_turn', events, unsure }],
});
const top = (section: 'move' | 'produce' | 'trade', option: 'move' | 'produce' | 'resources') =>
  [
    { kind: 'section', seat, section },
    { kind: 'top', seat, option, card: null },
  ] satisfies Event[];
const gain = (
  good: 'wood' | 'workers' | 'metal' | 'power' | 'coins',
  amount: number,
  hex?: string,
) => ({ kind: 'gain', seat, good, amount, hex: hex ?? null }) satisfies Event;
const step = (unit: string, origin: string, hex: string, workers: string[] = []) =>
  ({ kind: 'step', seat, unit, origin, hex, workers, resources: {}, via: 'walk' }) satisfies Event;

const PRODUCTION: Event[] = [
  ...top('produce', 'produce'),
  gain('wood', 2, 'B5'),
  gain('workers', 1, 'B4'),
  { kind: 'bottom', seat, action: 'deploy' },
  { kind: 'deploy', seat, unit: 'mech4', ability: 'speed', hex: 'B4' },
  gain('coins', 2),
];

test.each([
  ['pt-BR', 'Produza 2 de madeira e um trabalhador, depois dispare o Mecha Velocidade em B4'],
  ['it', 'Produci 2 legno e un lavoratore, poi schiera il mech Velocità in B4'],
  ['en', 'Produce 2 wood and a worker, then deploy Speed on B4'],
])('a turn is one sentence in %s', async (language, sentence) => {
  await i18n.setLanguage(language);
  expect(wordTurn(turnOf(true, PRODUCTION), wording)).toBe(sentence);
});

test('it is marked on the map and on the mat', () => {
  expect(marksOf(turnOf(true, PRODUCTION), wording)).toEqual([
    { at: 'saxony:produce:top' },
    { at: 'B5', sign: 'wood' },
    { at: 'B4', sign: 'workers' },
    { at: 'saxony:produce:bottom' },
    { at: 'B4', sign: 'mech' },
  ]);
});

test('a structure’s bonus, and the next turn, go unsaid', () => {
  const next: Event[] = [{ kind: 'turn', seat: 1, round: 2 }, gain('coins', 1)];
  const events = [...top('trade', 'resources'), gain('power', 1), gain('metal', 2, 'G2'), ...next];
  expect(wordTurn(turnOf(true, events), wording)).toBe('Trade for 2 metal');
});

test('only a combat that was played earns its star', () => {
  const side = { power: 5, cards: [], total: 5 };
  const events: Event[] = [
    ...top('move', 'move'),
    step('mech1', 'G4', 'F4', ['worker1']),
    step('mech1', 'F4', 'E4'),
    { kind: 'combat', hex: 'E4', attacker: 0, defender: 1 },
    {
      kind: 'combat_result',
      hex: 'E4',
      attacker: { seat, ...side },
      defender: { seat: 1, ...side },
      winner: 0,
    },
    { kind: 'star', seat, triumph: 'combat', stars: 6 },
  ];
  const attack =
    'Move a mech with a worker to the Factory (leaving a worker on F4) and attack Nordic with 5 power';
  expect(wordTurn(turnOf(false, events), wording)).toBe(attack);
  expect(wordTurn(turnOf(true, events), wording)).toBe(`${attack}, earning the sixth star`);
});

test('a proposal takes an encounter, and promises nothing from it', () => {
  const turn = turnOf(
    false,
    [...top('move', 'move'), step('character', 'B5', 'B4')],
    ['encounter'],
  );
  turn.steps.push({ seat, action: 'option:1', events: [gain('coins', 2)], unsure: [] });
  expect(wordTurn(turn, wording)).toBe('Move the character to B4 and take the encounter');
});
