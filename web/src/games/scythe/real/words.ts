/** What the counts of a real table are called, and what can be wrong with them. */
import { t } from '$shell';
import type { Sums } from '../types';
import type { Evening } from './evening.svelte';

export type Problem = Sums['problems'][number];

const ICONS: Record<string, string> = {
  stars: 'star',
  territories: 'territory',
  tile: 'monument',
  structures: 'monument',
  flags: 'flag',
  encounter_sites: 'encounter',
  meander: 'encounter',
  bid: 'coins',
  pieces: 'worker',
  units: 'worker',
};

/** Of a count, or of a part of the score. */
export const iconOf = (name: string) => ICONS[name] ?? name;
export const wordCount = (name: string) => t(`scythe.real.count.${name}`);

export function wordProblem({ code, seat, count, limit }: Problem, evening: Evening): string {
  const values = { name: evening.nameOf(seat), count: count && wordCount(count), limit };
  return t(`scythe.real.problem.${code}`, values);
}
