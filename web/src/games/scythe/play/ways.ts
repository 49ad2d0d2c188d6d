/** How each action is reached: at once, or through a few that a shortcut plays on the way. */
import type { Explanation } from '../model';

export interface Way {
  /** What is played first. */
  lead: string[];
  explanation: Explanation;
}

/** The decisions that a shortcut may finish. Any other `done` declines something. */
const PASSABLE = ['move', 'step', 'produce'];

function collect(ways: Record<string, Way>, lead: string[], from: Explanation | undefined): void {
  if (from?.effects?.includes('forgoes_actions')) return;
  const onward = from?.onward ?? {};
  for (const [action, explanation] of Object.entries(onward)) {
    if (action !== 'done') ways[action] = { lead, explanation };
  }
  if (onward.done) collect(ways, [...lead, 'done'], onward.done);
}

/** The actions that are not legal yet, but that one press may reach from a decision of this kind. */
export function waysOnward(
  decision: string | undefined,
  explanations: Record<string, Explanation | undefined>,
): Record<string, Way> {
  const ways: Record<string, Way> = {};
  collect(ways, ['section:move', 'top:move'], explanations['section:move']?.then?.['top:move']);
  collect(ways, ['top:move'], explanations['top:move']);
  collect(ways, ['bottom'], explanations.bottom);
  if (PASSABLE.includes(decision ?? '')) collect(ways, ['done'], explanations.done);
  return ways;
}
