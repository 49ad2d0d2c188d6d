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
  if (interceptable) notes.push({ text: t('voltrine.preview.interceptable') });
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
  const { cost, combat, fatal } = explanation;
  const kind = kindOf(action);
  const notes: (Note | false | null | undefined)[] = [
    fatal && { text: t('voltrine.preview.fatal'), tone: 'bad' },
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
  if (kind === 'spy' || kind === 'craft') return [{ text: tag(kind) }];
  const { combat, garden_bonus: count, balance, fatal } = explanation;
  if (fatal) return [{ text: tag('fatal'), tone: 'bad' }];
  if (combat) {
    const { key, tone } = kind === 'equip' ? { key: 'beats' } : verdict(play, action, combat);
    return [{ text: tag(key, { beats: combat.beats }), tone }];
  }
  const swaps = kind === 'redeploy' && to && valueAt(play.view, to);
  // The cells of the Gardens are too narrow for words.
  if (to?.startsWith('cell'))
    return count ? [{ text: `+${count}`, tone: 'good', icon: 'bonus' }] : [];
  const dominant = balance?.dominant !== play.view.balance.dominant && balance?.dominant;
  const tags: (Note | false | 0 | '' | null | undefined)[] = [
    swaps && !count && { text: tag('swap') },
    count && { text: tag('bonus', { count }), tone: 'good' },
    dominant && kind === 'reveal' && { text: tag('dominates'), icon: dominant },
  ];
  return tags.filter((note) => !!note);
}
