/** What the editor calls the sides and the spots, and how it tells of what the engine found. */
import { formatList, t } from '$shell';
import { cardName } from '../words/names';
import { locate, spotsOf, type Drafting, type Finding } from './model';

export const seatName = (seat: number) => t('voltrine.editor.player', { number: seat + 1 });

/** "Court 2 (Player 1)". */
export function wordSpot(spot: string): string {
  const { seat, zone, slot } = locate(spot);
  if (zone === 'cell') return `${t('voltrine.zone.gardens')} ${slot + 1}`;
  const place = t(`voltrine.zone.${zone}`) + (zone === 'hero' ? '' : ` ${slot + 1}`);
  return `${place} (${seatName(seat)})`;
}

export function wordFinding(finding: Finding, { components }: Drafting): string {
  const { code, seat, what, value, count, least, limit } = finding;
  const places = formatList(spotsOf(finding).map(wordSpot));
  const name = seat === undefined ? '' : seatName(seat);
  return t(`voltrine.editor.finding.${code}`, {
    name,
    places,
    where: places || name || 'none',
    thing: what && t(`voltrine.editor.thing.${what}`),
    card: value && components.cards[value - 1] ? cardName(components, value) : value,
    count,
    least,
    limit,
  });
}
