/** The routes behind every board of the study room. */
import { api, tablePath } from '../api/client';
import type { StudyPosition, WholePosition } from '../api/types';

/** A whole position, secrets included. Only the server reads it. */
export type Position = WholePosition['position'];

/** Whose view a board shows, and whether all cards are up. */
export interface Sight {
  viewer?: 'mover' | number | null;
  open?: boolean;
}

export const ACTIONS_AT_ONCE = 200;

export async function playOn(
  position: Position,
  actions: string[],
  { viewer, open }: Sight,
): Promise<StudyPosition> {
  const body = { position, actions: actions.slice(0, ACTIONS_AT_ONCE), viewer, open };
  const first = await api<StudyPosition>('POST', '/study/play', { body });
  if (actions.length <= ACTIONS_AT_ONCE) return first;
  const rest = await playOn(first.position, actions.slice(ACTIONS_AT_ONCE), { viewer, open });
  return { ...rest, steps: [...first.steps, ...rest.steps] };
}

export async function deal(game: string, options: object = {}, seed?: number): Promise<Position> {
  const body = { game, options, seed };
  return (await api<WholePosition>('POST', '/study/deal', { body })).position;
}

/** Only a finished game gives its positions. */
export async function positionAt(table: string, step: number): Promise<Position> {
  const query = { step };
  return (await api<WholePosition>('GET', `${tablePath(table)}/position`, { query })).position;
}
