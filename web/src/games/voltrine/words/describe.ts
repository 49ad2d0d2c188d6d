/** What a card is, for tooltips and screen readers. */
import { t } from '$shell';
import { preferences, type Play } from '../play/play.svelte';
import { parseSpot, seatOf, type Spot } from '../play/spots';
import type { Card, Components } from '../types';
import { cardName, pieceName, piecesOn, placeName, ranges } from './names';

export function describeFace(components: Components, value: number): string {
  const group = t(`voltrine.group.${components.cards[value - 1].group}.name`);
  return t('voltrine.describe.group', { group });
}

export function describeCard(play: Play, spot: Spot, card: Card): string {
  const { components } = play.props;
  const { half, zone, number } = parseSpot(spot);
  const { value, power, notebook } = card;
  const say = (key: string, values = {}) => t(`voltrine.describe.${key}`, values);
  const worn = piecesOn(card).map(pieceName);
  const attacks = zone !== 'court' && zone !== 'walls' && power;
  return [
    say(card.up ? 'up' : card.seen ? 'seen' : 'down'),
    value && describeFace(components, value),
    worn.length && say('wears', { pieces: worn.join(', ') }),
    attacks && t('voltrine.preview.power', { power, beats: components.cards[power - 1].beats }),
    zone === 'court' && play.cardAt(`${half}.walls${number}`) && say('shielded'),
    zone === 'hero' && value && say('band', { values: bandOf(components, value) }),
    notebook && preferences.value.notebook && say('notebook', { values: ranges(notebook) }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function bandOf(components: Components, value: number): string {
  return ranges(components.cards[value - 1].band.toSorted((a, b) => a - b));
}

/** "Ada, Court 2: Bishop 9". */
export function titleOf(play: Play, spot: Spot, card: Card | null): string {
  const name = play.props.names[seatOf(play.view, parseSpot(spot).half ?? 'own')];
  const held = card ? cardName(play.props.components, card.value) : t('voltrine.card.none');
  return `${name}, ${placeName(spot)}: ${held}`;
}
