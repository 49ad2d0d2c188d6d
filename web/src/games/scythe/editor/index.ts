import type { EditorModule } from '$shell';
import { wordFaction } from '../words/names';
import Board from './Board.svelte';
import { factionAt, type Shapes } from './model';
import { wordFinding } from './words';

export default {
  Board,
  seatName: (seat, { draft }) => wordFaction(factionAt(draft, seat)),
  wordFinding,
} satisfies EditorModule<Shapes>;
