/** The log's sentences. */
import { formatList, t } from '$shell';
import type { Wording } from '../model';
import { parseSpot } from '../play/spots';
import type { Event } from '../types';
import { cardName, pieceName, placeName } from './names';

export function wordEvent(event: Event, { components, names }: Wording): string | null {
  const card = (value: number | null) => cardName(components, value);
  const seat = event.kind === 'ended' ? event.winner : 'seat' in event ? event.seat : null;
  const say = (key: string, values: Record<string, string | number | boolean> = {}) =>
    t(`voltrine.log.${key}`, { name: seat === null ? '' : names[seat], ...values })
      // A line must not break between a card or a place and its number.
      .replace(/ (?=\d+[.,)])/g, '\u00a0');

  switch (event.kind) {
    case 'picked':
      return say('picked');
    case 'started': {
      const [first, second] = [event.values[event.seat], event.values[1 - event.seat]];
      return say(first === second ? 'startedByLot' : 'started', {
        card: card(first),
        other: card(second),
      });
    }
    case 'turn':
      return say('turn', { turn: event.turn });
    case 'paid': {
      if (event.type === 'conspire') return say('declared', { cost: event.cost });
      const action = t(`voltrine.type.${event.type}.name`);
      if (event.reaction) return say('reacted', { action });
      return event.cost === 'bonus' ? say('paidBonus', { action }) : null;
    }
    case 'drew':
      return event.values
        ? say('drewKnown', { cards: formatList(event.values.map(card)) })
        : say('drew', { count: event.count });
    case 'deployed':
      return say('deployed', { card: card(event.value), to: placeName(event.place), up: event.up });
    case 'redeployed':
      return say('redeployed', {
        card: card(event.value),
        from: placeName(event.source),
        to: placeName(event.place),
      });
    case 'arranged':
      return say(`arranged.${event.zone}`);
    case 'discarded':
      return say(`discarded.${event.cause}`, { card: card(event.value) });
    case 'reshuffled':
      return say(`reshuffled.${event.cause}`, { count: event.count });
    case 'bonus':
      return say(event.gained ? 'bonus' : 'bonusLost', {
        cause: t(`voltrine.earned.${event.cause}`),
      });
    case 'token':
      return say('token', {
        card: card(event.value),
        place: placeName(event.place),
        own: event.owner === event.seat,
      });
    case 'revealed':
      return say('revealed', { card: card(event.value), place: placeName(event.place) });
    case 'passed':
      return say(event.forced ? 'helpless' : 'passed');
    case 'spied':
      return say(`spied.${event.zone}`);
    case 'crafted':
      return say('crafted', { piece: pieceName(event.piece) });
    case 'equipped':
      return say('equipped', { piece: pieceName(event.piece), place: placeName(event.place) });
    case 'attacked':
      return say(event.source === 'hero' ? 'struck' : 'attacked', {
        place: placeName(event.target),
      });
    case 'interception':
      return say(event.taken ? 'intercepted' : 'declined');
    case 'fought':
      return say(`fought.${event.outcome}`, {
        card: card(event.value),
        power: event.power,
        altered: event.power !== event.value,
        target: card(event.target_value),
        zone: parseSpot(event.target).zone,
      });
    case 'conspiracy_ended':
      return say(event.called_off ? 'calledOff' : 'conspiracyEnded');
    case 'decree':
      return say('decree', { decree: t(`voltrine.decree.${event.decree}.name`) });
    case 'hero':
      return say(event.replaced ? 'heroReplaced' : 'heroCreated', { card: card(event.value) });
    case 'ended':
      return say(event.winner === null ? 'drawn' : 'won');
    case 'forfeit':
      return null;
  }
}
