/** A told turn as one sentence and as marks. */
import type { GameModule, Shapes, Sketch, ToldStep, ToldTurn, Wording } from '../contract';

/** As the server sends it: its schema knows no game's events. */
type Sent = Omit<ToldTurn<Shapes>, 'steps'> & {
  steps: (Omit<ToldStep<Shapes>, 'events'> & { events: object[] })[];
};

export function sketchOf(module: GameModule, turn: Sent, wording: Wording<Shapes>): Sketch {
  if (module.sketchTurn) return module.sketchTurn(turn as ToldTurn<Shapes>, wording);
  const labels = turn.steps.flatMap(({ seat, action }) =>
    seat === turn.seat && action ? module.wordAction(action, wording) : [],
  );
  return { sentence: labels.join(', '), marks: [] };
}
