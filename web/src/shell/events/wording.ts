import type {
  EventDetail,
  EventStanding,
  EventSummary,
  PairingInfo,
  ResultPlayer,
} from '../api/types';
import { wordValue } from '../catalogue/options';
import { language, t } from '../i18n/i18n.svelte';

export const memberName = (name: string | null) => name ?? t('account.formerMember');

export const playerName = ({ name, guest }: ResultPlayer) =>
  guest ? t('events.real.guest') : memberName(name);

/** What was entered of a player at a real table: a faction, a mat, a score. */
export const wordDetails = (game: string, { score, picks }: ResultPlayer) =>
  [
    ...Object.entries(picks).map(([option, value]) => wordValue(game, option, value)),
    ...(score === null ? [] : [score]),
  ].join(', ');

export const formatPoints = (points: number) =>
  points.toLocaleString(language(), { maximumFractionDigits: 2 });

export const formatMoment = (moment: number) =>
  new Date(moment * 1000).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });

export const wordStatus = ({ status, round }: EventSummary) =>
  t(`events.status.${status}`, { round });

/** If all share the first place, it is a draw. */
export const hasWon = (places: number[], position: number) =>
  places[position] === 1 && places.some((place) => place > 1);

export function wordOutcome({ outcome, places, result }: PairingInfo): string {
  if (outcome === null) {
    return t(`events.outcome.${result ? 'unconfirmed' : 'playing'}`);
  }
  const isDraw = places.length > 0 && places.every((place) => place === 1);
  const word = t(`events.outcome.${outcome}`);
  return isDraw ? `${t('events.draw')} · ${word}` : word;
}

export function roundName({ plan, rounds }: EventDetail, number: number): string {
  // The last round of a knockout that was ended early is no final.
  const isLast = number === rounds.length && rounds[number - 1].pairings.length <= 1;
  const isFinal = plan.kind === 'knockout' && isLast;
  return isFinal ? t('events.final') : t('events.round', { round: number });
}

/** As `wordStatus`, but it knows a final. */
export const wordStage = (event: EventDetail) =>
  event.status === 'running' ? roundName(event, event.round) : wordStatus(event);

/** How far someone has come in a knockout. */
export function wordReach(event: EventDetail, { reached }: EventStanding): string {
  const isAlone = event.standings.filter((line) => line.reached >= reached).length === 1;
  const hasWonIt = reached > event.rounds.length && isAlone;
  return hasWonIt ? t('events.winner') : reached ? roundName(event, reached) : '';
}
