/** The log's sentences, and the sound and pace of each event. */
import { formatList, t, type Sound } from '$shell';
import { kindOf } from '../map/crowd';
import { byNumber, type Amounts, type Event, type Wording } from '../model';
import {
  wordAbility,
  wordAmount,
  wordAmounts,
  wordDeed,
  wordPair,
  wordPiece,
  wordPlace,
  wordSeat,
} from './names';

type Values = Record<string, string | number | boolean>;

function countUnits(units: string[]): Amounts {
  const counts: Amounts = {};
  for (const kind of units.map(kindOf)) counts[kind] = (counts[kind] ?? 0) + 1;
  return counts;
}

const STRUCTURES = ['mine', 'armory', 'mill', 'monument'];
const wordMeans = (name: string) =>
  STRUCTURES.includes(name) ? wordPiece(name) : wordAbility(name);
/** ICU's `select` needs a word for an absent value. */
const orNone = (text: string | false | null | undefined) => text || 'none';

/** What a sentence needs beyond `who` and `place`, or null if the event has none. */
function valuesOf(event: Event, wording: Wording): Values | null {
  const { components, names } = wording;
  const who = (seat: number) => wordSeat(seat, wording);
  switch (event.kind) {
    case 'top':
    case 'bottom':
    case 'produce':
    case 'forfeit':
      return null;
    case 'turn':
      return { round: event.round, name: names[event.seat] };
    case 'section':
      return { deed: wordDeed(event.section) };
    case 'recruit':
    case 'enlist':
      return { deed: wordDeed(event.action) };
    case 'pay':
    case 'gain':
    case 'lose': {
      const values = event.cards?.length ? ` (${event.cards.join(', ')})` : '';
      return event.amount > 0 ? { amount: wordAmount(event.good, event.amount) + values } : null;
    }
    case 'ability':
      return { ability: wordMeans(event.ability) };
    case 'step': {
      const load = Object.entries({ worker: event.workers.length, ...event.resources }).filter(
        ([, count]) => count > 0,
      );
      const way =
        event.via === 'tunnel'
          ? t('scythe.piece.tunnel')
          : event.via !== 'walk' && wordMeans(event.via);
      return {
        unit: kindOf(event.unit),
        cargo: orNone(load.length > 0 && wordAmounts(Object.fromEntries(load))),
        way: orNone(way),
      };
    }
    case 'retreat':
      return { units: wordAmounts(countUnits(event.units)) };
    case 'upgrade':
      return { cube: t(`scythe.cube.${event.cube}`), deed: wordDeed(event.action) };
    case 'deploy':
      return { ability: wordAbility(event.ability) };
    case 'build':
      return { structure: event.structure };
    case 'star':
      return { triumph: t(`scythe.triumph.${event.triumph}`), stars: event.stars };
    case 'objective':
    case 'encounter':
    case 'factory_card':
      return { card: event.card };
    case 'option':
      return {
        gain: wordAmounts(
          byNumber(components.encounters, event.card).options[event.option - 1].gain,
        ),
      };
    case 'combat':
      return { attacker: who(event.attacker), defender: who(event.defender) };
    case 'scout':
      return { victim: who(event.victim), card: event.card ?? 'none' };
    case 'combat_result': {
      const sides = [event.attacker, event.defender].map(({ seat, power, cards, total }) =>
        t('scythe.combat.side', { who: who(seat), power, total, cards: orNone(cards.join(' + ')) }),
      );
      return { winner: who(event.winner), sides: formatList(sides) };
    }
    case 'trap':
    case 'trap_sprung':
      return { penalty: orNone(event.penalty && t(`scythe.penalty.${event.penalty}`)) };
    case 'gift':
      return { receiver: who(event.receiver), coins: event.coins };
    case 'bid':
    case 'pair_won':
      return {
        name: names[event.seat],
        pair: wordPair(event.faction, event.mat),
        coins: event.coins,
      };
    case 'game_over':
      return { reason: t(`scythe.reason.${event.reason}`) };
    default:
      return {};
  }
}

export function wordEvent(event: Event, wording: Wording): string | null {
  const values = valuesOf(event, wording);
  if (!values) return null;
  const who = 'seat' in event ? wordSeat(event.seat, wording) : '';
  const place = orNone('hex' in event && event.hex && wordPlace(event.hex, wording.components));
  return t(`scythe.event.${event.kind}`, { who, place, ...values });
}

const SOUNDS: Partial<Record<Event['kind'], Sound>> = {
  section: 'tap',
  step: 'move',
  retreat: 'move',
  upgrade: 'tap',
  deploy: 'move',
  build: 'move',
  enlist: 'tap',
  encounter: 'card',
  factory_card: 'card',
  combat_result: 'clash',
  trap_sprung: 'clash',
  star: 'chime',
};

export function soundOf(event: Event): Sound | null {
  return event.kind === 'gain' && event.good === 'coins' ? 'coin' : (SOUNDS[event.kind] ?? null);
}

const PAUSES: Partial<Record<Event['kind'], number>> = {
  turn: 250,
  section: 450,
  pay: 300,
  recruit: 300,
  gain: 550,
  encounter: 1200,
  option: 1800,
  combat: 1000,
  combat_result: 3200,
  star: 1400,
};

export const pauseAfter = (event: Event) => PAUSES[event.kind];
