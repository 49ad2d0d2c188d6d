import { beforeAll, expect, test, vi } from 'vitest';
import type { Wording } from '../model';
import type { Event, View } from '../types';
import { marksOf, spotFor } from './marks';
import { wordTurn } from './sentence';
import type { Step, Turn } from './story';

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
beforeAll(() => i18n.loadMessages((area: string) => /^(shell|voltrine)/.test(area)));

const cards = Object.assign([], { 3: { name: 'thief' }, 6: { name: 'spy' }, 11: { name: 'duke' } });
const wording = { components: { cards } } as unknown as Wording;
const said = (turn: Turn) => wordTurn(turn, wording).replaceAll('\u00a0', ' ');

const seat = 1;
const turnOf = (played: boolean, ...steps: Step[]): Turn => ({ seat, played, whole: true, steps });
const step = (action: string, ...events: Event[]): Step => ({ seat, action, events, unsure: [] });
const paid = (type: 'draw' | 'deploy' | 'conspire') =>
  ({ kind: 'paid', seat, type, cost: 'main', reaction: false }) satisfies Event;
const deployed = (source: string, place: string, value: number | null) =>
  ({ kind: 'deployed', seat, source, place, up: false, value }) satisfies Event;
const spent = (place: string, value: number) =>
  ({ kind: 'discarded', seat, place, value, cause: 'spent' }) satisfies Event;

const PLOT = turnOf(
  true,
  step('conspire', paid('conspire')),
  { seat: 0, action: null, events: [{ kind: 'passed', seat: 0, forced: false }], unsure: [] },
  step(
    'craft:backstage1:poison+2',
    { kind: 'crafted', seat, source: 'backstage1', piece: 'poison+2' },
    spent('backstage1', 4),
  ),
  step('equip:poison+2:backstage2', {
    kind: 'equipped',
    seat,
    piece: 'poison+2',
    place: 'backstage2',
  }),
  step(
    'attack:backstage2:court2',
    { kind: 'attacked', seat, source: 'backstage2', target: 'court2' },
    spent('backstage2', 7),
  ),
);

test.each([
  ['pt-BR', 'Ataque a Corte 2 com a Espiã 7 (Veneno +2)'],
  ['it', 'Attacca la Corte 2 con la Spia 7 (Veleno +2)'],
  ['en', 'Attack Court 2 with the Spy 7 (Poison +2)'],
])('a whole conspiracy is one clause in %s', async (language, sentence) => {
  await i18n.setLanguage(language);
  expect(said(PLOT)).toBe(sentence);
});

test('a conspiracy is drawn across the table', () => {
  expect(marksOf(PLOT)).toEqual([
    { at: '1.backstage1', sign: 'workshop' },
    { at: '1.backstage2', sign: 'poison' },
    { from: '1.backstage2', at: '0.court2' },
  ]);
});

const drawing = (value: number | null) => [
  step('draw', paid('draw'), { kind: 'drew', seat, count: 2, values: null }),
  step('deploy:hand1:court2', paid('deploy'), deployed('hand1', 'court2', 12)),
  step('deploy:hand1:walls2', deployed('hand1', 'walls2', value)),
];

test('a proposal stops at a card that is still to be drawn', () => {
  expect(said(turnOf(false, ...drawing(null)))).toBe(
    'Draw 2 cards, then deploy the Duke 12 to Court 2 and add cards from the new hand',
  );
  expect(marksOf(turnOf(false, ...drawing(null)))).toHaveLength(2);
});

test('an arrow starts where its card lay before the turn', () => {
  const view = { seat, sides: [{}, { hand: [{ value: 12 }] }], gardens: [3, 7] } as unknown as View;
  const starts = marksOf(turnOf(true, ...drawing(7))).flatMap(({ from }) => from ?? []);
  expect(starts.map((place) => spotFor(place, view))).toEqual(['own.hand1', 'deck']);
  expect(spotFor('gardens7', view)).toBe('cell2');
});
