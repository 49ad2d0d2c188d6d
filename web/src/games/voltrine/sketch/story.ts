/** The part of a told turn that its player decides, and can count on. */
import type { ToldStep, ToldTurn } from '$shell';
import type { Shapes } from '../model';
import type { Event } from '../types';

export type Turn = ToldTurn<Shapes>;
export type Step = ToldStep<Shapes>;

export interface Story {
  seat: number;
  /** The player's own. */
  steps: Step[];
  /** Everyone's, since an attack may be settled by the other seat's answer. */
  events: Event[];
  /** In a proposal, the kind of the first action that is on a card not yet known. */
  cut?: string;
}

const NEEDS_A_CARD = ['deployed', 'redeployed', 'hero'];

function isOnUnknownCard({ action, events, unsure }: Step): boolean {
  if (/^(discard|craft|spy|infiltrate):/.test(action ?? '')) return unsure.includes('discarded');
  return (
    unsure.some((kind) => NEEDS_A_CARD.includes(kind)) ||
    events.some((one) => NEEDS_A_CARD.includes(one.kind) && 'value' in one && one.value === null)
  );
}

export function storyOf({ seat, played, steps }: Turn): Story {
  const end = played
    ? -1
    : steps.findIndex((step) => step.seat === seat && step.action && isOnUnknownCard(step));
  const kept = end < 0 ? steps : steps.slice(0, end);
  return {
    seat,
    steps: kept.filter((step) => step.seat === seat),
    events: kept.flatMap(({ events }) => events),
    cut: steps[end]?.action?.split(':')[0],
  };
}
