/** Labels for actions, and sentences for refusals and hints. */
import { hasMessage, t, type Reason } from '$shell';
import type { Wording } from '../model';
import { cardAt, holdsTwice, parseSpot, type Half } from '../play/spots';
import { cardName, pieceName, placeName } from './names';

/** With `current` false it names places, not the cards on them, which suits a past position. */
export function wordAction(action: string, { view, components }: Wording, current = false): string {
  const [kind, first = '', second = ''] = action.split(':');
  function thing(half: Half, place: string): string {
    const { zone, number } = parseSpot(place);
    const known = current ? cardAt(view, `${half}.${place}`)?.value : null;
    const value = zone === 'gardens' ? number : known;
    const where = zone === 'hand' ? t('voltrine.card.inHand', { number }) : placeName(place);
    if (!value) return where;
    const name = cardName(components, value);
    return known && holdsTwice(view, half, known) ? `${name} (${where})` : name;
  }
  const say = (key: string, values = {}) => t(`voltrine.action.${key}`, values);

  switch (kind) {
    case 'pick':
    case 'discard':
    case 'reveal':
    case 'infiltrate':
    case 'create_hero':
    case 'replace_hero':
      return say(kind, { card: thing('own', first) });
    case 'reveal_enemy':
    case 'victim':
    case 'strike':
      return say(kind, { card: thing('foe', first) });
    case 'deploy':
    case 'redeploy': {
      const swaps = /^gardens\d/.test(second) || (current && cardAt(view, `own.${second}`));
      if (swaps) return say('swap', { card: thing('own', first), other: thing('own', second) });
      return say(kind, { card: thing('own', first), to: placeName(second) });
    }
    case 'attack':
      return say(kind, { card: thing('own', first), target: thing('foe', second) });
    case 'spy':
      return say(`spy_${second}`);
    case 'craft':
      return say(kind, { piece: pieceName(second) });
    case 'equip':
      return say(kind, { piece: pieceName(first), card: thing('own', second) });
    case 'arrange_walls':
    case 'arrange_court':
      return say(kind, { order: [...first].join('-') });
    case 'draw':
    case 'reorder':
    case 'conspire':
      return t(`voltrine.type.${kind}.name`);
    case 'total_war':
    case 'peace_treaty':
      return t(`voltrine.decree.${kind}.name`);
    default:
      return say(kind);
  }
}

export function wordRefusal(code: string): string | null {
  const key = `voltrine.refusal.${code}`;
  return hasMessage(key) ? t(key) : null;
}

export function wordReason({ code, ...fields }: Reason): string {
  const key = `voltrine.advice.${code}`;
  return hasMessage(key) ? t(key, fields as Record<string, number>) : t('voltrine.advice.best');
}
