import type { TurningPoint } from '../api/types';
import { withStandIns } from '../catalogue/succession';
import type { GameModule, Reason, Shapes, Wording } from '../contract';
import { t } from '../i18n/i18n.svelte';
import type { Replayer } from './replay.svelte';

const STEPS_NAMED = 4;

/** The first step at which the bot would have gone another way, or -1. */
const parting = ({ played, preferred }: TurningPoint) =>
  preferred.findIndex((name, index) => name !== played[index]);

/** A long turn is cut down to the steps around that parting, or both moves would read the same. */
export function wordMove(
  point: TurningPoint,
  which: 'played' | 'preferred',
  module: GameModule,
  wording: Wording<Shapes>,
): string {
  const actions = point[which];
  const from = Math.max(0, parting(point) - STEPS_NAMED + 2);
  const to = from + STEPS_NAMED;
  const named = actions.slice(from, to).map((name) => module.wordAction(name, wording));
  return [...(from ? ['…'] : []), ...named, ...(actions.length > to ? ['…'] : [])].join(' → ');
}

export function wordSwing({ index, swing, seat }: TurningPoint, replayer: Replayer): string {
  const points = Math.round(Math.abs(swing) * 100);
  const names = withStandIns(replayer.namesAt(index), replayer.standInsAt(index));
  const [when, name] = [replayer.when(index), names[seat]];
  return t(swing < 0 ? 'review.fell' : 'review.rose', { when, name, points });
}

export function wordPreferred(
  point: TurningPoint,
  module: GameModule,
  wording: Wording<Shapes>,
): string {
  if (parting(point) < 0) return t('review.agrees');
  const move = wordMove(point, 'preferred', module, wording);
  const reason = module.wordReason(point.reason as Reason, wording);
  return t('review.prefers', { move, reason }).replace('….', '…');
}
