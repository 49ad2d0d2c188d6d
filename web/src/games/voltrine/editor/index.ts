import type { EditorModule } from '$shell';
import Board from './Board.svelte';
import type { Shapes } from './model';
import { seatName, wordFinding } from './words';

export default { Board, seatName, wordFinding } satisfies EditorModule<Shapes>;
