/** What an action will do, worded from the engine's explanation before it is played. */
import { formatList, t } from '$shell';
import { GROUPS, type Group } from '../model';
import { kindOf, movesOf, type Move } from '../play/moves';
import { preferences, type Play } from '../play/play.svelte';
import { cardAt, sideOf, valueAt } from '../play/spots';
import type { Combat, Explanation } from '../types';

export interface Note {
  text: string;
  tone?: 'good' | 'bad';
  /** The predisposition that would come to dominate, or the star that would be earned. */
  icon?: Group | 'bonus';
  /** What a tag says instead on a card too narrow for its text. */
  brief?: string;
}

const SPENDS = ['attack', 'spy', 'craft'];
const OUTCOME_TONES = { win: 'good', tie: undefined, miss: 'bad', repelled: 'bad' } as const;

/** `maybe` and `hopeless` are what is left to say of a hidden target, by the notebook. */
function verdict(play: Play, action: string, combat: Combat) {
  if (combat.outcome) return { key: combat.outcome, tone: OUTCOME_TONES[combat.outcome] };
  const target = movesOf(play.view, action)[0].to ?? '';
  const values = preferences.value.notebook ? cardAt(play.view, target)?.notebook : null;
  if (values && !values.includes(combat.beats)) return { key: 'hopeless', tone: 'bad' as const };
  return { key: values ? 'maybe' : 'unknown', count: values?.length };
}

function combatNotes(play: Play, action: string, combat: Combat): Note[] {
  const { power, beats, interceptable } = combat;
  const notes: Note[] = [{ text: t('voltrine.preview.power', { power, beats }) }];
  if (kindOf(action) !== 'equip') {
    const { key, tone, count } = verdict(play, action, combat);
    notes.push({ text: t(`voltrine.preview.outcome.${key}`, { beats, count }), tone });
  }
  if (interceptable && !play.props.explanations[action].may_be_repelled)
    notes.push({ text: t('voltrine.preview.interceptable') });
  return notes;
}

const isSureLoss = ({ fatal, ends, may_end }: Explanation) =>
  fatal || (ends && may_end?.join() === 'loss');

/** What a move stakes: the game, or a protagonist that the enemy Hero may remove. */
export function stakesOf(action: string, explanation: Explanation): Note[] {
  const { may_end: endings = [], ends, may_be_repelled, combat } = explanation;
  const say = (key: string, tone: Note['tone'], values = {}): Note => ({
    text: t(`voltrine.preview.stake.${key}`, values),
    tone,
  });
  if (isSureLoss(explanation)) return [{ text: t('voltrine.preview.fatal'), tone: 'bad' }];
  if (endings.includes('draw')) return [say('draw', 'bad')];
  const notes: Note[] = [];
  const last = endings.includes('loss');
  if (may_be_repelled && combat?.outcome !== 'repelled')
    notes.push(say(action.endsWith(':hero') ? 'hiddenHero' : 'interception', 'bad', { last }));
  else if (last) notes.push(say(action === 'intercept' ? 'heroFalls' : 'lastFalls', 'bad'));
  if (endings.includes('win')) notes.push(say(ends && !last ? 'win' : 'mayWin', 'good'));
  return notes;
}

export function gardenNotes(action: string, explanation: Explanation): Note[] {
  const { patterns = [], garden_bonus: count = 0, overflows } = explanation;
  const notes: Note[] = overflows ? [{ text: t('voltrine.preview.overflows') }] : [];
  if (patterns.length) {
    const made = formatList(patterns.map((pattern) => t(`voltrine.earned.${pattern}`)));
    const text = t('voltrine.preview.scores', { made, count });
    notes.push({ text, tone: count ? 'good' : undefined });
  } else if (/^discard|:gardens\d*$/.test(action)) {
    notes.push({ text: t('voltrine.preview.scoresNothing') });
  }
  return notes;
}

function balanceNotes(play: Play, action: string, { balance }: Explanation): Note[] {
  const now = play.view.balance;
  const kind = kindOf(action);
  if (!balance)
    return kind === 'reveal_enemy' ? [{ text: t('voltrine.preview.shiftUnknown') }] : [];
  const { dominant } = balance;
  if (dominant !== now.dominant) {
    if (!dominant) return [{ text: t('voltrine.preview.endsDominance') }];
    const group = t(`voltrine.group.${dominant}.name`);
    return [{ text: t('voltrine.preview.dominates', { group }), icon: dominant }];
  }
  const shifts = GROUPS.some((group) => balance[group] !== now[group]);
  return shifts || kind === 'reveal' ? [{ text: t('voltrine.preview.sameDominance') }] : [];
}

function learnsNothing(play: Play, action: string): boolean {
  const zone = action.split(':')[2] as 'hand' | 'backstage';
  return sideOf(play.view, 'foe')[zone].every((card) => !card || card.value);
}

/** What moving the selected card would cost, which is the same wherever it goes. */
export function priceOf(play: Play): Note | null {
  for (const { action, kind } of play.open) {
    const cost = play.props.explanations[action]?.cost;
    if (!cost) continue;
    const type = t(`voltrine.type.${kind.endsWith('hero') ? 'hero' : kind}.name`);
    const text = `${type}: ${t(`voltrine.cost.${cost}.tile`)}`;
    return { text, tone: cost === 'free' ? 'good' : undefined };
  }
  return null;
}

export function notesOn(play: Play, action: string): Note[] {
  const explanation = play.props.explanations[action];
  if (!explanation) return [];
  const { cost, combat } = explanation;
  const kind = kindOf(action);
  const notes: (Note | false | null | undefined)[] = [
    ...stakesOf(action, explanation),
    cost && { text: t(`voltrine.cost.${cost}.long`), tone: cost === 'free' ? 'good' : undefined },
    kind.startsWith('reveal') && { text: t('voltrine.preview.token') },
    kind === 'pick' && { text: t('voltrine.preview.pick') },
    kind === 'reorder' && { text: t('voltrine.type.reorder.help') },
    kind === 'infiltrate' && { text: t('voltrine.preview.sacrifice'), tone: 'bad' },
    ['total_war', 'peace_treaty'].includes(kind) && { text: t(`voltrine.decree.${kind}.effect`) },
    ...(combat ? combatNotes(play, action, combat) : []),
    kind === 'spy' &&
      learnsNothing(play, action) && { text: t('voltrine.preview.known'), tone: 'bad' },
    SPENDS.includes(kind) && !combat && { text: t('voltrine.preview.spends') },
    ...gardenNotes(action, explanation),
    ...balanceNotes(play, action, explanation),
  ];
  return notes.filter((note) => !!note);
}

/** The few words pinned on a move's target, so that a finger sees what a pointer would. */
export function tagsOn(play: Play, { action, kind, to }: Move): Note[] {
  const explanation = play.props.explanations[action];
  const tag = (key: string, values = {}) => t(`voltrine.tag.${key}`, values);
  if (!explanation) return [];
  const covered = to !== play.open.findLast((move) => move.action === action)?.to;
  if (kind === 'spy' && to?.includes('hand') && covered) return [];
  if (kind === 'spy' && learnsNothing(play, action)) return [];
  if (kind === 'spy' && to?.includes('backstage') && valueAt(play.view, to)) return [];
  if (kind === 'spy' || kind === 'craft') return [{ text: tag(kind) }];
  const { combat, garden_bonus: count, balance, may_end } = explanation;
  if (isSureLoss(explanation)) return [{ text: tag('fatal'), tone: 'bad' }];
  if (may_end?.includes('loss')) return [{ text: tag('risky'), tone: 'bad' }];
  if (combat) {
    const { key, tone } = kind === 'equip' ? { key: 'beats' } : verdict(play, action, combat);
    const { beats } = combat;
    const briefs: Record<string, string> = {
      maybe: `${beats}?`,
      unknown: `${beats}?`,
      hopeless: `≠${beats}`,
      beats: `›${beats}`,
    };
    return [{ text: tag(key, { beats }), tone, brief: briefs[key] }];
  }
  const swaps = kind === 'redeploy' && to && valueAt(play.view, to);
  // The cells of the Gardens are too narrow for words.
  if (to?.startsWith('cell'))
    return count ? [{ text: `+${count}`, tone: 'good', icon: 'bonus' }] : [];
  const dominant = balance?.dominant !== play.view.balance.dominant && balance?.dominant;
  const tags: (Note | false | 0 | '' | null | undefined)[] = [
    swaps && !count && { text: tag('swap'), brief: '⇄' },
    count && { text: tag('bonus', { count }), tone: 'good', icon: 'bonus', brief: `+${count}` },
    dominant && kind === 'reveal' && { text: tag('dominates'), icon: dominant, brief: '' },
  ];
  return tags.filter((note) => !!note);
}
