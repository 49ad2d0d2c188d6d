/** A short label for any action, and the reason for a hint. */
import { hasMessage, t, type Reason } from '$shell';
import { byId, byNumber, type Wording } from '../model';
import {
  wordAbility,
  wordAmount,
  wordDeal,
  wordDeed,
  wordFaction,
  wordFactoryDeal,
  wordPair,
  wordPiece,
  wordPlace,
  wordSeat,
  wordTriumph,
} from './names';

function valuesOf(
  [verb, first, second]: string[],
  wording: Wording,
  now: boolean,
): Record<string, string | number> {
  const { view, components, seat } = wording;
  const place = (hex: string) => wordPlace(hex, components);
  switch (verb) {
    case 'section':
      return { deed: wordDeed(first) };
    case 'top':
      return { option: t(`scythe.top.${first}`, { choice: second }) };
    case 'unit':
    case 'build':
      return { piece: wordPiece(first), place: place(second) };
    case 'to':
    case 'produce':
    case 'pay':
    case 'fight':
    case 'retreat':
    case 'worker':
    case 'transfer':
      return { place: place(first) };
    case 'load':
      return { what: first === 'all' ? t('scythe.cargo.all') : wordAmount(first, 1) };
    case 'gain':
    case 'spend':
      return { what: wordAmount(first, 1), place: place(second) };
    case 'upgrade':
      return { cube: t(`scythe.cube.${first}`), deed: wordDeed(second) };
    case 'deploy': {
      const { mech_abilities } = byId(
        components.factions,
        view.seats[seat ?? view.turn.seat].faction,
      );
      return { ability: wordAbility(mech_abilities[Number(first) - 1]), place: place(second) };
    }
    case 'enlist':
      return { deed: wordDeed(first), bonus: wordAmount(second, 2) };
    case 'option': {
      const option = components.encounters.find(({ number }) => number === view.encounter_card)
        ?.options[Number(first) - 1];
      return { value: first, deal: now && option ? wordDeal(option.cost, [option.gain]) : '' };
    }
    case 'factory':
      return {
        value: first,
        deal: wordFactoryDeal(byNumber(components.factory_cards, Number(first))),
      };
    case 'trap':
      return { penalty: t(`scythe.penalty.${first}`) };
    case 'gift':
      return { who: wordSeat(Number(first), wording), coins: Number(second) };
    case 'send':
      return { what: wordAmount(first, 1) };
    case 'peek':
      return { who: wordSeat(Number(first), wording) };
    case 'bid':
    case 'value':
      return { faction: wordFaction(first), coins: Number(second) };
    default:
      return { value: first ?? '' };
  }
}

/** A label is no sentence: whoever quotes it adds the full stop. */
export function wordAction(name: string, wording: Wording, now = false): string {
  const parts = name.split(':');
  return t(`scythe.action.${parts[0]}`, valuesOf(parts, wording, now)).replace(/[.\s]+$/, '');
}

export function wordReason({ code, ...fields }: Reason, { view, components }: Wording): string {
  const { hex, triumph, action, faction, mat, chance, count, left, worth } = fields;
  return t(`scythe.advice.${hasMessage(`scythe.advice.${code}`) ? code : 'position'}`, {
    place: typeof hex === 'string' && wordPlace(hex, components),
    triumph: typeof triumph === 'string' && wordTriumph(triumph, view.triumph_track),
    deed: typeof action === 'string' && wordDeed(action),
    pair: typeof faction === 'string' && wordPair(faction, String(mat)),
    chance: Math.round(Number(chance)),
    count: Number(count),
    left: Number(left),
    coins: Math.abs(Math.round(Number(worth))),
    better: Number(worth) >= 0,
  });
}
