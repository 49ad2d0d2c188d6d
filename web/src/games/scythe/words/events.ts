/** The log's sentences, and the sound and pace of each event. */
import { formatList, t, type Sound } from '$shell';
import { automaValues } from '../automa/words';
import type { Event, Wording } from '../model';
import { wordClauses, wordRecruits } from './clauses';
import { orNone, wordDeed, wordPair, wordPlace, wordSeat, wordTriumph } from './names';
import { isMadeOfClauses, passageOf } from './passages';

type Values = Record<string, string | number | boolean>;

/** What a sentence needs beyond `who` and `place`, or null if the event has none. */
function valuesOf(event: Event, wording: Wording): Values | null {
  const { names } = wording;
  const who = (seat: number) => wordSeat(seat, wording);
  switch (event.kind) {
    case 'top':
    case 'bottom':
    case 'option':
    case 'produce':
    case 'pay':
    case 'gain':
    case 'lose':
    case 'forfeit':
      return null;
    case 'turn':
      return { round: event.round, name: names[event.seat] };
    case 'section':
      return { deed: wordDeed(event.section) };
    case 'star':
      return {
        triumph: wordTriumph(event.triumph, wording.view.triumph_track),
        stars: event.stars,
      };
    case 'objective':
    case 'encounter':
      return { card: event.card };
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
    case 'objective_drawn':
      return { card: event.card ?? 'none' };
    case 'value':
      // The log outlasts the moment, and may be read over a shoulder: it holds no value.
      return { name: names[event.seat] };
    case 'peek':
      return { target: who(event.target), cards: orNone(event.cards?.join(', ')) };
    case 'game_over':
      return { reason: t(`scythe.reason.${event.reason}`) };
    default:
      return automaValues(event, wording);
  }
}

function wordAlone(event: Event, wording: Wording): string | null {
  const values = valuesOf(event, wording);
  if (!values) return null;
  const who = 'seat' in event ? wordSeat(event.seat, wording) : '';
  const place = orNone('hex' in event && event.hex && wordPlace(event.hex, wording.components));
  return t(`scythe.event.${event.kind}`, { who, place, ...values });
}

/** `among` is the run of events that holds this one. An action is told at its first event. */
export function wordEvent(
  event: Event,
  wording: Wording,
  among: readonly Event[] = [event],
): string | null {
  const passage = passageOf(event, among);
  if (!passage) return null;
  if (event.kind === 'recruit') return wordRecruits(passage, wording);
  return (isMadeOfClauses(passage) && wordClauses(passage, wording)) || wordAlone(event, wording);
}

const SOUNDS: Partial<Record<Event['kind'], Sound>> = {
  section: 'tap',
  step: 'move',
  retreat: 'move',
  transfer: 'move',
  automa_card: 'card',
  peek: 'card',
  objective_drawn: 'card',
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
  value: 150,
  automa_card: 1400,
  automa_move: 8000,
  pair_won: 2500,
};

export const pauseAfter = (event: Event) => PAUSES[event.kind];
