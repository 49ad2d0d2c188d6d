/** How other pages open the analysis board. */
import { navigate } from '../browser/router.svelte';
import type { Position } from './requests';

export interface Handover {
  position: Position;
  names?: string[];
  /** A line from there. The board opens at its end. */
  actions?: string[];
  /** Whether the hidden cards were dealt at random, since nobody knew them. */
  guessed?: boolean;
  /** With `guessed`: the seat whose cards were entered. */
  viewer?: number;
}

let handed: Handover | null = null;

export function analyse(handover: Handover): void {
  handed = handover;
  navigate('/analysis/new');
}

/** For the analysis board, which then keeps it. */
export function takeHandover(): Handover | null {
  const taken = handed;
  handed = null;
  return taken;
}

export const analysisOfStep = (table: string, step: number) =>
  `/analysis/game/${table}?step=${step}`;
