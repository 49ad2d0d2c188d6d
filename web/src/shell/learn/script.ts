/** Matches what a learner plays against what a lesson's step asks for. */
import type { LessonStep } from '../contract';

export function matches(pattern: string, name: string): boolean {
  const parts = pattern.split('*').map((part) => part.replace(/\W/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`).test(name);
}

/** How many of the step's actions are done after `names`, or null if it does not allow them. */
export function advance(step: LessonStep, done: number, names: string[]): number | null {
  const { play = [], allow = [] } = step;
  for (const name of names) {
    if (done < play.length && matches(play[done], name)) done++;
    else if (!allow.some((pattern) => matches(pattern, name))) return null;
  }
  return done;
}

/** What to point at: a legal action that comes next, then those after it that are spelled out. */
export function pointers(step: LessonStep, done: number, legal: string[]): string[] {
  const [next, ...later] = step.play?.slice(done) ?? [];
  const first = next && legal.find((name) => matches(next, name));
  const vague = later.findIndex((pattern) => pattern.includes('*'));
  return first ? [first, ...(vague < 0 ? later : later.slice(0, vague))] : [];
}
