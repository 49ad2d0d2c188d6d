/** What things are called. */
import { formatList, t } from '$shell';
import { byId, factionOf, type Amounts, type Components, type Track, type Wording } from '../model';

/** ICU's `select` needs a word for an absent value. */
export const orNone = (text: string | false | null | undefined) => text || 'none';

export const wordFaction = (faction: string) => t(`scythe.faction.${faction}.name`);
export const wordMat = (mat: string) => t(`scythe.mat.${mat}.name`);
export const wordAbility = (ability: string) => t(`scythe.ability.${ability}.name`);
export const wordPiece = (kind: string) => t(`scythe.piece.${kind}`);
/** A section of the mat, or a bottom action. */
export const wordDeed = (name: string) => t(`scythe.deed.${name}.name`);
export const wordAmount = (good: string, count: number) => t(`scythe.amount.${good}`, { count });

/** A way to a star, with the count that this track asks for. */
export function wordTriumph(triumph: string, track: Track): string {
  const need = track.find((space) => space.triumph === triumph)?.need;
  return t(`scythe.triumph.${triumph}`, { need });
}

export function wordAmounts(amounts: Amounts): string {
  const parts = Object.entries(amounts).map(([good, count]) => wordAmount(good, count));
  return parts.length > 0 ? formatList(parts) : t('scythe.amount.nothing');
}

/** "Pay $2 for 4 food." With several gains, one is chosen. */
export function wordDeal(cost: Amounts, gains: Amounts[]): string {
  return t('scythe.card.deal', {
    free: Object.keys(cost).length === 0,
    cost: wordAmounts(cost),
    gain: formatList(gains.map(wordAmounts), 'disjunction'),
  });
}

export function wordFactoryDeal(card: Components['factory_cards'][number]): string {
  const deal = wordDeal(card.cost, card.choices);
  return card.worker_placed_with ? `${deal} ${t('scythe.card.workerWithMech')}` : deal;
}

/** A seat goes by its faction, as players round a table call each other. */
export function wordSeat(seat: number, { view, names }: Wording): string {
  const faction = factionOf(view, seat);
  return faction ? wordFaction(faction) : names[seat];
}

export function wordPair(faction: string, mat: string): string {
  return t('scythe.pair', { faction: wordFaction(faction), mat: wordMat(mat) });
}

/** "B5 (forest)". */
export function wordPlace(hex: string, components: Components): string {
  const base = components.home_bases.find(({ id }) => id === hex);
  const what = base
    ? t('scythe.terrain.base.name', { faction: wordFaction(base.faction) })
    : t(`scythe.terrain.${byId(components.territories, hex).terrain}.name`);
  return t('scythe.place', { hex, what });
}

export function describeAbility(
  ability: string,
  faction: string,
  components: Components,
  players = 0,
): string {
  const banks = byId(components.factions, faction).riverwalk;
  return t(`scythe.ability.${ability}.text`, {
    terrains: formatList(
      banks.map((terrain) => t(`scythe.terrain.${terrain}.name`)),
      'disjunction',
    ),
    crowded: players >= components.crowded_from,
  });
}
