/** A whole turn as a player would say it. */
import { formatList, formatSentence, t } from '$shell';
import { countUnits } from '../map/crowd';
import { ASSETS, RESOURCES, some, sum, type Amounts, type EventOf, type Wording } from '../model';
import { wordAction } from '../words/actions';
import { orNone, wordAbility, wordAmount, wordDeed, wordPair, wordSeat } from '../words/names';
import { deedsOf } from './deeds';
import type { Benefit, Deed, Fight, March, Turn } from './deeds';

type Step = EventOf<'step'>;
type Values = Record<string, string | number | boolean>;

const LAST_STAR = 6;
const say = (key: string, values?: Values) => t(`scythe.turn.${key}`, values);

/** These read better as "a worker" and "2 coins" than as in the log. */
const SPOKEN = ['character', 'mech', 'worker', 'coins', 'combat_cards'];
/** The same goods read the same, in whichever order they were taken. */
const ORDER = ['character', 'mech', 'worker', ...RESOURCES, 'workers', ...ASSETS];

function wordEach(amounts: Amounts): string[] {
  const entries = Object.entries(some(amounts));
  entries.sort(([one], [other]) => ORDER.indexOf(one) - ORDER.indexOf(other));
  return entries.map(([name, count]) => {
    const good = name === 'workers' ? 'worker' : name;
    return SPOKEN.includes(good) ? say(`amount.${good}`, { count }) : wordAmount(good, count);
  });
}
const wordAll = (amounts: Amounts) => orNone(formatList(wordEach(amounts)));

/** What `to` and `on` take: a hex's name, or a word that they spell out. */
function siteOf(hex: string, { components }: Wording): string {
  if (components.home_bases.some(({ id }) => id === hex)) return 'base';
  return components.territories.find(({ id }) => id === hex)?.terrain === 'factory'
    ? 'factory'
    : hex;
}
const to = (hex: string, wording: Wording) => say('to', { site: siteOf(hex, wording) });
const on = (hex: string, wording: Wording) => say('on', { site: siteOf(hex, wording) });

const loadOf = ({ workers, resources }: Step): Amounts => ({
  worker: workers.length,
  ...resources,
});
const less = (load: Amounts, other: Amounts): Amounts =>
  Object.fromEntries(Object.entries(load).map(([good, n]) => [good, n - (other[good] ?? 0)]));

/** What is left or picked up between two steps. */
function wordStops(steps: Step[], wording: Wording): string[] {
  return steps.slice(1).flatMap((step, index) => {
    const [before, after] = [loadOf(steps[index]), loadOf(step)];
    const changes = { leaving: less(before, after), collecting: less(after, before) };
    return Object.entries(changes).flatMap(([change, goods]) =>
      wordEach(goods).length > 0
        ? say(change, { goods: wordAll(goods), on: on(step.origin, wording) })
        : [],
    );
  });
}

function wordMarch({ journeys, drivenOff }: March, wording: Wording): string[] {
  if (journeys.length === 0) return [];
  const endOf = (steps: Step[]) => steps[steps.length - 1].hex;
  const parties = [...new Set(journeys.map(endOf))].map((hex) => {
    const party = journeys.filter((steps) => endOf(steps) === hex);
    const firsts = party.map(([first]) => first);
    const laden = firsts.filter((step) => wordEach(loadOf(step)).length > 0);
    const light = firsts.filter((step) => !laden.includes(step)).map(({ unit }) => unit);
    const carriers = laden.map((step) =>
      say('laden', { unit: wordAll(countUnits([step.unit])), load: wordAll(loadOf(step)) }),
    );
    return say('party', {
      units: formatList([...wordEach(countUnits(light)), ...carriers]),
      to: to(hex, wording),
      stops: orNone(formatList(party.flatMap((steps) => wordStops(steps, wording)))),
    });
  });
  const move = say('move', { parties: formatList(parties) });
  return drivenOff > 0 ? [move, say('driveOff', { count: drivenOff })] : [move];
}

function wordFight({ combat, power, cards }: Fight, alone: boolean, wording: Wording): string {
  const force = [
    ...(power ? [wordAmount('power', power)] : []),
    ...(cards.length > 0 ? [say('cards', { count: cards.length, total: sum(cards) })] : []),
  ];
  const stake = orNone(power === undefined ? '' : formatList(force) || 'nothing');
  if (!combat) return say('fight', { stake });
  const foe = say(`foe.${wording.view.seats[combat.defender].faction}`);
  return say('attack', { foe, on: alone ? 'none' : on(combat.hex, wording), stake });
}

function wordWork(work: Benefit['works'][number], wording: Wording): string {
  switch (work.kind) {
    case 'upgrade':
      return say('upgrade', { cube: work.cube, deed: wordDeed(work.action) });
    case 'deploy':
      return say('deploy', { ability: wordAbility(work.ability), on: on(work.hex, wording) });
    case 'build':
      return say('build', { structure: work.structure, on: on(work.hex, wording) });
    case 'enlist':
      return say('enlist', { recruit: work.action, bonus: work.bonus });
  }
}

function wordBenefit({ source, gains, works }: Benefit, wording: Wording): string[] {
  const done = works.map((work) => wordWork(work, wording));
  // A recruit's one-time bonus is told with the recruit.
  const bonuses = works.flatMap((work) => (work.kind === 'enlist' ? work.bonus : []));
  const goods = wordAll(less(gains, Object.fromEntries(bonuses.map((good) => [good, 2]))));
  switch (source) {
    case 'unknown_encounter':
      return [say('take.encounter', { goods: 'none' })];
    case 'encounter':
    case 'factory':
      if (goods === 'none' && done.length > 0)
        return [say(`thanks.${source}`, { deeds: formatList(done) })];
      return [say(`take.${source}`, { goods }), ...done];
    case 'upgrade':
    case 'deploy':
    case 'build':
    case 'enlist':
      return done.length > 0 ? done : [say('take.bottom', { deed: wordDeed(source), goods })];
    case 'rest':
      return done.length > 0 || goods === 'none' ? done : [say('take.coins', { goods })];
    case 'resources':
    case 'popularity':
      return [say('take.trade', { goods })];
    case 'power':
    case 'cards':
      return [say('take.bolster', { goods })];
    default:
      return [say(`take.${source}`, { goods })];
  }
}

function wordDone(deed: Deed, phase: Deed[], wording: Wording): string[] {
  switch (deed.kind) {
    case 'march': {
      const clauses = wordMarch(deed, wording);
      return clauses.length > 0 || phase.length > 1 ? clauses : [say('stay')];
    }
    case 'fight': {
      const fights = phase.filter(({ kind }) => kind === 'fight');
      return [wordFight(deed, fights.length === 1, wording)];
    }
    case 'benefit':
      return wordBenefit(deed, wording);
    case 'skip':
    case 'star':
      return [];
    case 'factory_card':
      return [say('factory_card', { card: deed.card })];
    case 'gift':
      return [say('gift', { who: wordSeat(deed.receiver, wording), coins: deed.coins })];
    case 'bid':
      return [say('bid', { pair: wordPair(deed.faction, deed.mat), coins: deed.coins })];
    case 'retreat':
    case 'transfer':
      return [
        say(deed.kind, { units: wordAll(countUnits(deed.units)), to: to(deed.hex, wording) }),
      ];
    default:
      return [say(deed.kind)];
  }
}

function wordPhase(phase: Deed[], isLast: boolean, wording: Wording): string[] {
  const [first] = phase;
  if (first.kind === 'skip') return [say('skip', { section: first.section, isLast })];
  const clauses = phase.flatMap((deed) => wordDone(deed, phase, wording));
  const stars = phase.filter((deed) => deed.kind === 'star');
  if (stars.length === 0 || clauses.length === 0) return clauses;
  const sixth = stars.some((star) => star.stars === LAST_STAR);
  const earned = say('stars', { count: stars.length, sixth });
  return [
    ...clauses.slice(0, -1),
    say('earning', { clause: clauses.at(-1) ?? '', earned, isLast }),
  ];
}

export function wordTurn(turn: Turn, wording: Wording): string {
  const phases = deedsOf(turn);
  const told = phases.map((phase) => wordPhase(phase, phase === phases.at(-1), wording));
  const action = turn.steps[0]?.action;
  return formatSentence(told) || (action ? wordAction(action, wording) : say('nothing'));
}
