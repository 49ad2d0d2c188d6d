/** Several people at one screen: which moments are for all of them to see. */
import type { TableAnswer } from '../api/types';
import type { GameModule } from '../contract';
import { isGameEvent } from './events';
import type { Beat } from './playback.svelte';

/** The seats that are still played from this browser. */
export function seatsHere({ mine, seats }: Pick<TableAnswer, 'mine' | 'seats'>): number[] {
  return mine.filter((seat) => !seats[seat].forfeited);
}

export function holdsReveal({ events }: Beat, module: Pick<GameModule, 'isReveal'>): boolean {
  return events.some((event) => isGameEvent(event) && module.isReveal?.(event));
}

/** A reveal, or the play passing to a bot or to someone online. */
export function isShared(beat: Beat, here: number[], module: GameModule): boolean {
  return holdsReveal(beat, module) || (beat.player !== null && !here.includes(beat.player));
}
