/** A whole turn as a player would say it. */
import { formatSentence } from '$shell';
import type { Wording } from '../model';
import { wordAction } from '../words/actions';
import { phasesOf, say, wordClause, type Phase } from './clauses';
import { storyOf, type Turn } from './story';

/** A turn of more cards than this calls them by their values alone, as players do. */
const MOST_NAMED = 3;
/** What can lay a card in the Gardens, outside a fight. */
const EARNERS = ['move', 'swap', 'discard', 'replace_hero'];

function wordPhase({ clauses, bonuses }: Phase): string[] {
  const told = clauses.map(wordClause);
  const earner = clauses.findLastIndex(({ verb }) => EARNERS.includes(verb));
  if (bonuses > 0 && earner >= 0)
    told[earner] = say('earning', { clause: told[earner], count: bonuses });
  return told;
}

export function wordTurn(turn: Turn, wording: Wording): string {
  const story = storyOf(turn);
  let mentions = 0;
  const named = phasesOf(story, (value) => {
    mentions++;
    if (!value) return say('card.hidden');
    return `${say(`card.${wording.components.cards[value - 1].name}`)}\u00a0${value}`;
  });
  const valued = (value: number | null) => (value ? say('value', { value }) : say('card.hidden'));
  const phases = mentions > MOST_NAMED ? phasesOf(story, valued) : named;
  const told = phases.map(wordPhase);

  const isBegun = phases.at(-1)?.clauses.at(-1)?.verb === story.cut;
  if (story.cut === 'discard') told.splice(told.length - Number(isBegun), 1, [say('goOn.discard')]);
  else if (story.cut === 'deploy' && isBegun) told.at(-1)?.push(say('goOn.more'));
  else if (story.cut) told.push([say(story.cut === 'deploy' ? 'goOn.deploy' : 'goOn.other')]);

  const action = turn.steps[0]?.action;
  const isLabel = action && action !== 'end_turn';
  return formatSentence(told) || (isLabel ? wordAction(action, wording) : say('nothing'));
}
