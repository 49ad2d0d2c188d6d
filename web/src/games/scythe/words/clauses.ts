/** One sentence for all that an action cost, did and gave. */
import { formatList, t } from '$shell';
import { countUnits, kindOf } from '../map/crowd';
import { some, sum, type Event, type EventOf, type Wording } from '../model';
import type { Transfer } from '../types';
import {
  orNone,
  wordAbility,
  wordAmount,
  wordAmounts,
  wordDeed,
  wordPiece,
  wordPlace,
  wordSeat,
} from './names';

const STRUCTURES = ['mine', 'armory', 'mill', 'monument'];
const wordMeans = (name: string) =>
  STRUCTURES.includes(name) || name === 'tunnel' ? wordPiece(name) : wordAbility(name);

const only = <Kind extends Event['kind']>(passage: Event[], kind: Kind) =>
  passage.filter((event): event is EventOf<Kind> => event.kind === kind);
const transfers = (passage: Event[], kind: Transfer['kind']) =>
  passage.filter((event): event is Transfer => event.kind === kind && event.amount > 0);

/** Like goods are added up. Only a gain says where, as that is where to look for it. */
function wordTransfers(passage: Event[], kind: Transfer['kind']): string[] {
  const all = transfers(passage, kind);
  const placeOf = ({ hex }: Transfer) => (kind === 'gain' ? hex : null);
  const parts = all.flatMap((one) => {
    const like = all.filter((other) => other.good === one.good && placeOf(other) === placeOf(one));
    if (like[0] !== one) return [];
    return t('scythe.clause.goods', {
      amount: wordAmount(one.good, sum(like.map(({ amount }) => amount))),
      cards: orNone(like.flatMap(({ cards }) => cards ?? []).join(', ')),
      hex: orNone(placeOf(one)),
    });
  });
  return parts.length > 0 ? [t(`scythe.clause.${kind}`, { goods: formatList(parts) })] : [];
}

function wordSteps(steps: EventOf<'step'>[], { components }: Wording): string[] {
  const last = steps.at(-1);
  if (!last) return [];
  const load = some({ worker: last.workers.length, ...last.resources });
  const ways = new Set(steps.map(({ via }) => via).filter((via) => via !== 'walk'));
  return [
    t('scythe.clause.step', {
      unit: kindOf(last.unit),
      place: wordPlace(last.hex, components),
      way: orNone(formatList([...ways].map(wordMeans))),
      cargo: orNone(Object.keys(load).length > 0 && wordAmounts(load)),
    }),
  ];
}

function wordWork(event: Event, { components }: Wording): string[] {
  const place = 'hex' in event && event.hex && wordPlace(event.hex, components);
  const clause = (values: Record<string, string | number>) => [
    t(`scythe.clause.${event.kind}`, { place, ...values }),
  ];
  switch (event.kind) {
    case 'retreat':
      return clause({ units: wordAmounts(countUnits(event.units)) });
    case 'transfer':
      return clause({
        units: wordAmounts(some({ ...countUnits(event.units), ...event.resources })),
      });
    case 'upgrade':
      return clause({ cube: t(`scythe.cube.${event.cube}`), deed: wordDeed(event.action) });
    case 'deploy':
      return clause({ ability: wordAbility(event.ability) });
    case 'build':
      return clause({ structure: event.structure });
    case 'enlist':
      return clause({ deed: wordDeed(event.action) });
    case 'factory_card':
      return clause({ card: event.card });
    default:
      return [];
  }
}

/** The name of the action, where the clauses would not give it away. */
function wordHeading(passage: Event[]): string | undefined {
  const [section] = only(passage, 'section');
  const [bottom] = only(passage, 'bottom');
  const [option] = only(passage, 'option');
  if (option) return t('scythe.card.encounter', { card: option.card });
  if (passage.some(({ kind }) => kind === 'step' || kind === bottom?.action)) return undefined;
  const deed = bottom?.action ?? section?.section;
  return deed && wordDeed(deed);
}

/** Null while the action has done nothing yet. */
export function wordClauses(passage: Event[], wording: Wording): string | null {
  const [first] = passage;
  const means = only(passage, 'ability').map(({ ability }) => wordMeans(ability));
  const clauses = [
    ...(means.length > 0 ? [t('scythe.clause.ability', { means: formatList(means) })] : []),
    ...wordTransfers(passage, 'pay'),
    ...wordSteps(only(passage, 'step'), wording),
    ...passage.flatMap((event) => wordWork(event, wording)),
    ...wordTransfers(passage, 'gain'),
    ...wordTransfers(passage, 'lose'),
  ];
  if (clauses.length === 0 || !('seat' in first)) return null;
  return t('scythe.event.action', {
    heading: orNone(wordHeading(passage)),
    who: wordSeat(first.seat, wording),
    clauses: formatList(clauses),
  });
}

/** A bottom action pays the same bonus to everyone with its recruit. */
export function wordRecruits(passage: Event[], wording: Wording): string | null {
  const gains = transfers(passage, 'gain');
  if (gains.length === 0) return null;
  return t('scythe.event.recruit', {
    deed: wordDeed(only(passage, 'recruit')[0].action),
    who: formatList(gains.map(({ seat }) => wordSeat(seat, wording))),
    count: gains.length,
    amount: wordAmount(gains[0].good, gains[0].amount),
  });
}
