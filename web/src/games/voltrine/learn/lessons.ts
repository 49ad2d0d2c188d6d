/** The tutorial. A step's text is `voltrine.lesson.<lesson>.<step>`. */
import type { Lesson, LessonStep } from '$shell';
import { scene } from './scene';

type Step = Omit<LessonStep, 'text'>;

function lesson(
  id: string,
  start: Lesson['start'],
  steps: Record<string, Step>,
  rest: Partial<Lesson> = {},
): Lesson {
  const worded = Object.entries(steps).map(([name, step]) => ({
    text: `voltrine.lesson.${id}.${name}`,
    ...step,
  }));
  return { id, start, steps: worded, ...rest };
}

const show = (...parts: string[]): Step => ({
  spotlight: parts.map((part) => `[data-part="${part}"]`).join(', '),
});
const play = (...actions: string[]): Step => ({ play: actions });
const DECLARE: Step = { play: ['conspire'], reply: ['pass'] };

const tip = (name: string, when: { action: string } | { event: string }) => ({
  text: `voltrine.lesson.game.tip.${name}`,
  ...when,
});

export const LESSONS: Lesson[] = [
  lesson(
    'field',
    scene(
      { court: '9^ 12^', walls: '5^', backstage: '7', hand: '11' },
      { court: '6^ 3', walls: '8^', backstage: '10', hand: '2 13' },
    ),
    {
      court: show('own-court'),
      walls: show('own-walls'),
      backstage: show('own-backstage'),
      shield: play('deploy:hand1:walls2'),
      goal: show('own-losses', 'foe-losses'),
    },
  ),
  lesson('opening', scene({ hand: '5 9 1' }, { hand: '6 12 14' }, { turn: 0 }), {
    hand: show('own-hand'),
    pick: { play: ['pick:hand3'], reply: ['pick:hand1'] },
    first: show('own-court', 'foe-court'),
  }),
  lesson(
    'turn',
    scene(
      { court: '1^', hand: '5 9' },
      { court: '4^', hand: '6 14' },
      { gardens: [5], deck: [12, 7, 2] },
    ),
    {
      actions: show('own-actions', 'tiles'),
      draw: play('draw'),
      bonus: play('deploy:hand2:court2', 'done'),
      token: play('reveal:court2'),
      end: play('end_turn'),
      discard: play('discard:hand1'),
      earned: show('gardens', 'own-actions'),
      notebook: show('foe-hand'),
    },
  ),
  lesson(
    'cards',
    scene(
      { court: '6^', walls: '- - 4^', hand: '12 8 7', bonus: 2 },
      { court: '9^', hand: '2 13' },
      { gardens: [3, 5, 10] },
    ),
    {
      protagonist: play('deploy:hand1:court2'),
      protector: play('deploy:hand1:walls1'),
      conspirator: play('deploy:hand1:backstage1'),
      run: play('redeploy:walls3:gardens'),
      recall: play('redeploy:gardens10:backstage2', 'done'),
      reorder: play('reorder'),
      arrange: play('arrange_court:213'),
      hidden: show('own-court'),
    },
  ),
  lesson(
    'conspiracy',
    scene(
      { court: '12^ 3', backstage: '2 6 9', bonus: 1 },
      { court: '8^ 14', walls: '5^', hand: '4 11' },
    ),
    {
      hierarchy: show('own-backstage'),
      declare: DECLARE,
      spy: play('spy:backstage1:hand'),
      overthrow: play('attack:backstage2:walls1'),
      confront: play('attack:backstage3:court1'),
      misses: show('foe-court'),
    },
  ),
  lesson(
    'reaction',
    scene({ court: '8^ 3', hand: '11 5' }, { court: '6^ 14', backstage: '9^' }, { active: 1 }),
    {
      threat: show('foe-backstage', 'own-court'),
      shield: play('deploy:hand1:walls1', 'done'),
      pass: { play: ['pass'], reply: ['spy:backstage1:hand'] },
      seen: show('own-hand'),
      safe: show('own-actions'),
    },
    { prelude: ['conspire'] },
  ),
  lesson('workshop', scene({ court: '12^ 5', backstage: '2 6 3' }, { court: '8^ 12', hand: '4' }), {
    declare: DECLARE,
    disguise: play('craft:backstage1:disguise8'),
    poison: play('craft:backstage2:poison+1'),
    wear: play('equip:disguise8:backstage3'),
    coat: play('equip:poison+1:backstage3'),
    strike: play('attack:backstage3:court1'),
    mask: show('own-workshop'),
  }),
  lesson('dominance', scene({ court: '3^', backstage: '7' }, { court: '1^ 12', walls: '5^' }), {
    groups: show('own-court', 'foe-court', 'foe-walls'),
    count: show('balance'),
    reveal: play('reveal:backstage1'),
    unmask: play('reveal_enemy:court2'),
    rules: show('balance'),
  }),
  lesson(
    'decrees',
    scene(
      { court: '3^ 6 9', walls: '2^ 5^' },
      { court: '12^ 14 15', walls: '8^ 11^', backstage: '4^' },
    ),
    {
      three: show('own-decrees'),
      war: play('total_war'),
      victim: play('victim:walls1'),
      infiltrate: play('infiltrate:court2'),
      end: { play: ['end_turn'], reply: ['conspire'] },
      treaty: play('peace_treaty'),
      pass: { play: ['pass'], reply: ['spy:backstage1:hand'] },
      spent: show('own-decrees'),
    },
  ),
  lesson(
    'hero',
    scene(
      { court: '8^ 9 3', backstage: '7' },
      { court: '12^ 6^', backstage: '10', hero: '5' },
      { heroes: true },
    ),
    {
      create: play('create_hero:court1'),
      band: show('own-hero'),
      end: { play: ['end_turn'], reply: ['conspire'] },
      pass: { play: ['pass'], reply: ['attack:backstage1:court2'] },
      intercept: play('intercept'),
      victim: { play: ['victim:court1'], reply: ['call_off', 'end_turn'] },
      declare: DECLARE,
      gamble: { play: ['attack:backstage1:hero'], reply: ['victim:court3'] },
      repelled: show('foe-hero', 'own-losses'),
      infiltration: show('own-decrees'),
      risk: show('own-hero'),
    },
  ),
  lesson(
    'victory',
    scene({ court: '6^ 11', backstage: '1', losses: 1 }, { court: '15^ 4', losses: 2, hand: '9' }),
    {
      ways: show('foe-losses', 'foe-court'),
      declare: DECLARE,
      win: play('attack:backstage1:court1'),
    },
  ),
  lesson(
    'game',
    { options: { players: 2 }, seed: 7 },
    { begin: {} },
    {
      opponent: 'easy',
      tips: [
        tip('pick', { action: 'pick:*' }),
        tip('build', { action: 'draw' }),
        tip('conspire', { action: 'conspire' }),
        tip('spend', { action: 'spy:*' }),
        tip('react', { action: 'pass' }),
        tip('discard', { action: 'discard:*' }),
        tip('equip', { action: 'equip:*' }),
        tip('notebook', { event: 'fought' }),
      ],
    },
  ),
];
