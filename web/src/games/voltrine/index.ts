import type { GameModule, Sound } from '$shell';
import { SEAT_COLORS, type Shapes } from './model';
import ScoreSheet from './ScoreSheet.svelte';
import { marksOf } from './sketch/marks';
import { wordTurn } from './sketch/sentence';
import Table from './table/Table.svelte';
import type { Event } from './types';
import { wordAction, wordReason, wordRefusal } from './words/actions';
import { wordEvent } from './words/events';
import { stakesOf } from './words/preview';

const SOUNDS: Partial<Record<Event['kind'], Sound>> = {
  drew: 'card',
  deployed: 'card',
  redeployed: 'move',
  arranged: 'card',
  discarded: 'move',
  token: 'card',
  revealed: 'card',
  bonus: 'coin',
  crafted: 'coin',
  equipped: 'tap',
  fought: 'clash',
  decree: 'chime',
  hero: 'chime',
};

const PAUSES: Partial<Record<Event['kind'], number>> = {
  turn: 250,
  picked: 250,
  started: 1200,
  fought: 1900,
  spied: 1400,
  crafted: 1200,
  decree: 1500,
  token: 1100,
};

export default {
  Table,
  ScoreSheet,
  wordEvent,
  wordAction,
  wordRefusal,
  wordReason,
  sketchTurn: (turn, wording) => ({ sentence: wordTurn(turn, wording), marks: marksOf(turn) }),
  wordWarning: (explanation, _, action) =>
    stakesOf(action, explanation)
      .map(({ text }) => text)
      .join(' '),
  seatColor: (seat) => SEAT_COLORS[seat],
  turnNumber: (view) => view.turn,
  startsTurn: (event) => event.kind === 'turn',
  isReveal: ({ kind }) => kind === 'started' || kind === 'fought',
  soundOf: (event) => SOUNDS[event.kind] ?? null,
  pauseAfter: (event) => PAUSES[event.kind],
  lessons: async () => (await import('./learn/lessons')).LESSONS,
  guide: async () => (await import('./learn/guide')).GUIDE,
} satisfies GameModule<Shapes>;
