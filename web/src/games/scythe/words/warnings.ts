/** What a player should know before an action is played. */
import { formatList, t } from '$shell';
import { PAID_FOR, type Explanation, type Wording } from '../model';
import { orNone, wordSeat } from './names';

/** How an action ends the game, or may. Empty if it cannot. */
export function wordEndings(explanation: Explanation | undefined, wording: Wording): string {
  const sentences = (explanation?.endings ?? []).map(({ by, seat, winner }) =>
    t(`scythe.ending.${by}`, {
      mine: seat === wording.seat,
      who: seat === null ? '' : wordSeat(seat, wording),
      winner: winner === wording.seat ? 'me' : orNone(winner !== null && wordSeat(winner, wording)),
    }),
  );
  return sentences.join(' ');
}

/** What an action gives up, in a decision of this kind. Empty if nothing. */
export function wordWaste(
  action: string,
  explanation: Explanation | undefined,
  decision = '',
): string {
  const { unused = [], effects = [] } = explanation ?? {};
  if (unused.length > 0) {
    const left = formatList(unused.map((part) => t(`scythe.warning.left.${part}`)));
    return t('scythe.warning.unused', { left });
  }
  if (effects.includes('forgoes_actions')) return t('scythe.warning.forgoes');
  return action === 'done' && PAID_FOR.includes(decision) ? t('scythe.warning.paid') : '';
}
