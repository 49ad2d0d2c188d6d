import type { BetterTurn, RetryVerdict, ReviewedTurn } from '../api/types';
import { t } from '../i18n/i18n.svelte';

/** Points of winning chance from which a mistake is called a blunder. */
const BLUNDER = 20;
/** Two losses this near are not told apart. */
const ALIKE = 3;
const HOPELESS = 0.15;
const LASTING = 3;

export const isBlunder = ({ loss }: ReviewedTurn) => Math.round(loss) >= BLUNDER;

export const wordGravity = (turn: ReviewedTurn) =>
  t(isBlunder(turn) ? 'study.review.blunder' : 'study.review.mistake');

/** A turn that stops at a surprise owes its worth to what may follow, too. */
export const labelOfBetter = ({ told }: BetterTurn) =>
  t(told.whole ? 'study.review.better' : 'study.review.betterStart');

export function wordLuck(points: number): string {
  const whole = Math.round(points);
  return whole > 0 ? `+${whole}` : whole < 0 ? `−${-whole}` : '0';
}

export const pointsLost = ({ chance, loss }: ReviewedTurn) =>
  Math.min(Math.round(100 * (chance ?? 0)), Math.round(loss));

/** The three figures agree once they are rounded. */
export function wordCost(turn: ReviewedTurn): string {
  const [best, points] = [Math.round(100 * (turn.chance ?? 0)), pointsLost(turn)];
  return t('study.review.cost', { points, best, played: best - points });
}

/** The turn from which a seat stayed too far behind for any mistake to show, if that lasted. */
export function lostFrom(turns: ReviewedTurn[], seat: number): ReviewedTurn | undefined {
  const own = turns.filter((turn) => turn.seat === seat && turn.chance !== null);
  const lost = own.slice(own.findLastIndex(({ chance }) => (chance ?? 0) > HOPELESS) + 1);
  return lost.length >= LASTING ? lost[0] : undefined;
}

export function gradeOf({ loss, mistake, better }: RetryVerdict, lossInGame: number) {
  if (!better) return 'best';
  if (loss > lossInGame + ALIKE) return 'worse';
  if (loss >= lossInGame - ALIKE) return 'same';
  return mistake ? 'better' : 'good';
}
