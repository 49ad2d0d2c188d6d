/** Translates between the engine's action names and gestures on the table. */
import type { View } from '../types';
import { nearSeat, parseSpot, sideOf, valueAt, type Spot } from './spots';

/**
 * One way to play an action: take `from` to `to`. Without `from`, press `to`. Without `to`, it is a
 * button, offered once `from` is selected, or always if there is no `from` either.
 */
export interface Move {
  action: string;
  kind: string;
  from: Spot | null;
  to: Spot | null;
}

export const kindOf = (action: string) => action.split(':')[0];

function holding<T>(prefix: string, items: T[], wanted: (item: T) => boolean): Spot[] {
  return items.flatMap((item, index) => (wanted(item) ? [`${prefix}${index + 1}`] : []));
}

/** Actions name a Garden card by its value, so either copy answers to the name. */
function ownSpots(view: View, place: string): Spot[] {
  const { zone, number } = parseSpot(place);
  if (zone !== 'gardens') return [`own.${place}`];
  return number ? holding('cell', view.gardens, (value) => value === number) : ['gardens'];
}

type Ends = [from: Spot | null, to: Spot | null];

function endsOf(view: View, action: string): Ends[] {
  const [kind, first = '', second = ''] = action.split(':');
  const own = `own.${first}`;
  const button: Ends = [own, null];
  switch (kind) {
    case 'pick':
      return [[own, 'own.court1']];
    case 'discard':
      return [[own, 'gardens']];
    case 'deploy':
    case 'redeploy': {
      const ends = ownSpots(view, first).flatMap((from) =>
        ownSpots(view, second).map((to): Ends => [from, to]),
      );
      return second === 'gardens' ? [...ends, button] : ends;
    }
    case 'create_hero':
    case 'replace_hero':
      return [[own, 'own.hero']];
    case 'reveal':
      return [['own.tokens', own], button];
    case 'reveal_enemy':
      return [['own.tokens', `foe.${first}`]];
    case 'attack':
      return [[own, `foe.${second}`]];
    case 'strike':
      return [['own.hero', `foe.${first}`]];
    case 'spy': {
      const cards = sideOf(view, 'foe')[second as 'hand' | 'backstage'];
      return [button, ...holding(`foe.${second}`, cards, Boolean).map((to): Ends => [own, to])];
    }
    case 'craft':
      return [[own, 'own.workshop']];
    case 'equip':
      return holding('own.reserve', sideOf(view, 'own').reserve, (piece) => piece === first).map(
        (from) => [from, `own.${second}`],
      );
    case 'infiltrate':
      return [['own.infiltration', own]];
    case 'victim':
      return [[null, `foe.${first}`]];
    case 'total_war':
    case 'peace_treaty':
      return [[null, `own.${kind}`]];
    case 'draw':
      return [
        [null, null],
        [null, 'deck'],
      ];
    default:
      return [[null, null]];
  }
}

/** Every way to play an action; the first is the one that a hint shows. */
export function movesOf(view: View, action: string): Move[] {
  return endsOf(view, action).map(([from, to]) => ({ action, kind: kindOf(action), from, to }));
}

/** A review may also point at a move of the far side's. */
export function hintedMove(view: View, action: string): Move | null {
  const [move] = movesOf({ ...view, seat: view.player }, action);
  if (!move || view.player === nearSeat(view)) return move ?? null;
  const across = (spot: Spot | null) =>
    spot && spot.replace(/^own|^foe/, (half) => (half === 'own' ? 'foe' : 'own'));
  return { ...move, from: across(move.from), to: across(move.to) };
}

function movableName(view: View, spot: Spot): string | null {
  const { half, zone, place } = parseSpot(spot);
  if (zone === 'cell') return `gardens${valueAt(view, spot)}`;
  const movable = zone === 'gardens' || (half === 'own' && ['walls', 'backstage'].includes(zone));
  return movable ? place : null;
}

/** The action that taking `from` to `to` would be, legal or not, so that the engine can say why not. */
export function attempted(view: View, from: Spot, to: Spot): string | null {
  const source = parseSpot(from);
  const { half, zone, place } = parseSpot(to);
  const onField = ['court', 'walls', 'backstage'].includes(zone);
  const isCard = onField || zone === 'hand' || zone === 'hero';
  if (source.zone === 'tokens') {
    return isCard ? `${half === 'own' ? 'reveal' : 'reveal_enemy'}:${place}` : null;
  }
  if (half === 'foe') {
    if (!['court', 'walls', 'hero'].includes(zone)) return null;
    if (source.zone === 'hero') return zone === 'hero' ? null : `strike:${place}`;
    return source.zone === 'backstage' ? `attack:${source.place}:${place}` : null;
  }
  if (source.zone === 'reserve') {
    const piece = sideOf(view, 'own').reserve[source.number - 1];
    return (piece === 'mask' ? isCard : zone === 'backstage') ? `equip:${piece}:${place}` : null;
  }
  if (source.zone === 'hand') return onField ? `deploy:${source.place}:${place}` : null;
  if (source.zone === 'court') return zone === 'hero' ? heroAction(view, source.place) : null;
  if (source.zone === 'backstage' && zone === 'workshop') return `craft:${source.place}:mask`;
  const names = [movableName(view, from), movableName(view, to)];
  if (names.includes(null) || names.every((name) => name?.startsWith('gardens'))) return null;
  return `redeploy:${names.join(':')}`;
}

export function heroAction(view: View, place: string): string {
  return `${sideOf(view, 'own').hero ? 'replace_hero' : 'create_hero'}:${place}`;
}

/** The first place of a zone that is taken, or else free; its first place if there is none. */
export function firstPlace(view: View, zone: 'court' | 'walls' | 'backstage', taken: boolean) {
  const index = sideOf(view, 'own')[zone].findIndex((card) => Boolean(card) === taken);
  return `${zone}${Math.max(index, 0) + 1}`;
}

/** What a player most likely means by pressing a spot with nothing selected. */
export function intended(view: View, spot: Spot): string | null {
  const { half, zone, place } = parseSpot(spot);
  const { kind } = view.decision;
  if (zone === 'deck') return 'draw';
  if (zone === 'cell') return attempted(view, spot, `own.${firstPlace(view, 'walls', false)}`);
  if (half === 'foe') {
    const choosing = kind === 'war_victim' || kind === 'hero_victim';
    return choosing && ['court', 'walls', 'backstage'].includes(zone) ? `victim:${place}` : null;
  }
  switch (zone) {
    case 'hand':
      return `deploy:${place}:${firstPlace(view, 'backstage', false)}`;
    case 'walls':
    case 'backstage':
      return `redeploy:${place}:gardens`;
    case 'court':
      return `reveal:${place}`;
    case 'hero':
      return kind === 'spend' ? 'strike:court1' : heroAction(view, 'court1');
    case 'reserve':
      return attempted(view, spot, `own.${firstPlace(view, 'backstage', true)}`);
    case 'tokens':
      return `reveal:${firstPlace(view, 'court', true)}`;
    case 'infiltration':
      return `infiltrate:${firstPlace(view, 'court', true)}`;
    case 'total_war':
    case 'peace_treaty':
      return zone;
    default:
      return null;
  }
}
