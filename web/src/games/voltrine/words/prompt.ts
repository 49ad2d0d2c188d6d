/** The line that says whose decision it is, and what it is. */
import { t } from '$shell';
import type { Play } from '../play/play.svelte';
import { sideOf } from '../play/spots';
import { placeName } from './names';

export function promptOf(play: Play): string {
  const { view, components, player, seat, names, readOnly } = play.props;
  const { decision, conspiracy, ending } = view;
  if (player === null) {
    const winner = ending?.winner ?? null;
    return winner === null
      ? t('voltrine.log.drawn')
      : t('voltrine.log.won', { name: names[winner] });
  }
  if (player !== seat || readOnly) {
    return t(`voltrine.waiting.${decision.kind}`, { name: names[player] });
  }
  const say = (key: string, values = {}) => t(`voltrine.prompt.${key}`, values);
  const { hand, bonus } = sideOf(view, 'own');
  if (play.proposed) return say('confirm');
  switch (decision.kind) {
    case 'turn':
      if (play.lone) return say('turnLone');
      return say(view.main_action ? 'turn' : bonus ? 'turnBonus' : 'turnSpent');
    case 'react':
      if (play.lone) return say('reactLone', { name: names[view.active] });
      return say(conspiracy?.reacted ? 'reacted' : 'react', { name: names[view.active] });
    case 'spend':
      return say(conspiracy?.spent ? 'spendMore' : 'spend');
    case 'intercept':
      return decision.target
        ? say('intercept', { place: placeName(decision.target) })
        : say('interceptInfiltration');
    case 'discard':
      return say('discard', { count: hand.length, limit: components.limits.hand });
    default:
      return say(decision.kind, { count: decision.left });
  }
}
