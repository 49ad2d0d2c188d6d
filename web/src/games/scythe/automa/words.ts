/** What the Automa does, and why. */
import { t } from '$shell';
import { kindOf } from '../map/crowd';
import { byNumber, type Event, type Wording } from '../model';
import type { AutomaMoved, AutomaReason } from '../types';
import { wordAmounts } from '../words/names';

type Values = Record<string, string | number | boolean>;

/** Of the tests that narrowed a choice among `count` hexes, those that ruled any out. */
export function deciding(reasons: AutomaReason[], count: number): AutomaReason[] {
  return reasons.filter(({ left }, at) => left.length < (reasons[at - 1]?.left.length ?? count));
}

/** "nearest to your mech". */
export function wordCriterion(
  { criterion, value }: AutomaReason,
  { seat, nearest }: AutomaMoved,
  wording: Wording,
): string {
  const kinds = new Set(nearest.map(({ unit }) => kindOf(unit)));
  return t(`scythe.automa.criterion.${criterion}`, {
    count: value,
    yours: wording.seat !== null && wording.seat !== seat,
    unit: kinds.size === 1 ? [...kinds][0] : 'fighter',
  });
}

/** "nearest to your mech, then nearest to the Factory". */
export function wordWhy(move: AutomaMoved, of: 'unit' | 'hex', wording: Wording): string {
  const reasons =
    of === 'unit'
      ? deciding(move.unit_reasons, move.origins.length)
      : deciding(move.reasons, move.candidates.length);
  if (reasons.length === 0) return t('scythe.automa.onlyChoice');
  return reasons
    .map((reason) => wordCriterion(reason, move, wording))
    .reduce((first, second) => t('scythe.automa.then', { first, second }));
}

/** What the sentence of one of its events needs beyond `who` and `place`. */
export function automaValues(event: Event, wording: Wording): Values {
  const { cards, power_bands } = wording.components.automa;
  switch (event.kind) {
    case 'automa_card':
      return { card: event.card, scheme: event.scheme, skipped: event.skipped };
    case 'automa_blocked':
      return { move: t(`scythe.automa.move.${event.move}.name`), why: event.why };
    case 'automa_move':
      return {
        move: t(`scythe.automa.move.${event.move}.name`),
        unit: kindOf(event.unit),
        origin: event.origin === event.hex ? 'none' : event.origin,
        why: wordWhy(event, 'hex', wording),
      };
    case 'automa_plunder':
      return { resources: wordAmounts(event.resources) };
    case 'automa_spoils':
      return { card: event.card };
    case 'automa_fighter':
    case 'automa_beaten':
      return { unit: kindOf(event.unit) };
    case 'automa_combat': {
      const { combat } = byNumber(cards, event.card);
      const power = combat.power[event.band];
      return { card: event.card, ...power_bands[event.band], power, count: combat.cards };
    }
    case 'automa_marker':
      return { marker: event.marker, freed: event.freed, second: event.second_scheme };
    default:
      return {};
  }
}
