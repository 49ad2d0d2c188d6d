import type { GameModule } from '$shell';
import { heraldryOf } from './art/heraldry';
import Sign from './art/Sign.svelte';
import { factionOf, type Scythe } from './model';
import ScoreSheet from './ScoreSheet.svelte';
import './scythe.css';
import SetupHelp from './SetupHelp.svelte';
import { marksOf } from './sketch/marks';
import { wordTurn } from './sketch/sentence';
import Table from './Table.svelte';
import { wordAction, wordReason } from './words/actions';
import { pauseAfter, soundOf, wordEvent } from './words/events';
import { openingOf } from './words/opening';
import { wordRefusal } from './words/outcomes';
import { wordEndings } from './words/warnings';

export default {
  Table,
  ScoreSheet,
  SetupHelp,
  Sign,
  wordEvent,
  wordAction,
  wordRefusal,
  wordReason,
  sketchTurn: (turn, wording) => ({
    sentence: wordTurn(turn, wording),
    marks: marksOf(turn, wording),
  }),
  seatColor: (seat, { view }) => heraldryOf(factionOf(view, seat)).bright,
  startsTurn: ({ kind }) => kind === 'turn',
  isReveal: ({ kind }) => kind === 'combat_result' || kind === 'pair_won',
  openingEvent: (events, { view }) => openingOf(events, view),
  wordWarning: wordEndings,
  soundOf,
  pauseAfter,
  lessons: async () => (await import('./learn/lessons')).LESSONS,
  guide: async () => (await import('./learn/guide')).GUIDE,
} satisfies GameModule<Scythe>;
