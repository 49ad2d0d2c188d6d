/** The tutorial. A step's text is `scythe.lesson.<lesson>.<step>`. */
import type { Lesson, LessonStep } from '$shell';
import { nextEncounter, OPTIONS, scene } from './scene';

interface Script {
  /** Actions, separated by spaces. */
  play?: string;
  reply?: string;
  /** Parts of the table to outline. */
  show?: string;
}

const part = (...names: string[]) => names.map((name) => `[data-part="${name}"]`).join(', ');
const hexes = (...names: string[]) => names.map((name) => `[data-hex="${name}"]`).join(', ');
/** On a phone the part may be behind a tab, which is outlined too. */
const behind = (tab: string, ...names: string[]) => `${part(...names)}, [data-tab="${tab}"]`;

const END_TURN: Script = { play: 'end_turn', reply: 'section:move top:coins end_turn' };

function lesson(id: string, start: Lesson['start'], steps: Record<string, Script>): Lesson {
  const toStep = ([name, { play, reply, show }]: [string, Script]): LessonStep => ({
    text: `scythe.lesson.${id}.${name}`,
    play: play?.split(' '),
    reply: reply?.split(' '),
    spotlight: show,
  });
  return { id, start, steps: Object.entries(steps).map(toStep) };
}

const SOLO = { players: 2, factions: ['saxony', 'nordic'], mats: ['industrial'], automa: 'automa' };

const TIPS = {
  bottom: { action: 'bottom' },
  move: { action: 'unit:*' },
  produce: { action: 'produce:*' },
  deploy: { action: 'deploy:*' },
  upgrade: { action: 'upgrade:*' },
  build: { action: 'build:*' },
  enlist: { action: 'enlist:*' },
  encounter: { action: 'option:*' },
  factory: { action: 'factory:*' },
  combat: { action: 'dial:*' },
  objective: { action: 'objective:*' },
  star: { event: 'star' },
};

export const LESSONS: Lesson[] = [
  lesson('table', scene(), {
    goal: {},
    pieces: { show: hexes('H1', 'G1', 'H2') },
    map: { show: hexes('E4', 'G2') },
    faction: { show: behind('faction', 'faction') },
    mat: { show: part('mat') },
    cards: { show: behind('cards', 'objectives', 'hand') },
    tracks: { show: behind('tracks', 'popularity', 'power', 'triumphs', 'tile') },
    first: { play: 'section:bolster top:power' },
    end: END_TURN,
    ask: { show: part('players') },
  }),
  lesson('turn', scene({ you: { section: 'bolster', power: 3, coins: 3 }, round: 2 }), {
    token: { show: '[data-column="bolster"]' },
    coins: { play: 'section:move top:coins' },
    end: END_TURN,
    trade: { play: 'section:trade top:resources' },
    oil: { play: 'gain:oil:H2 gain:oil:H2' },
    spend: END_TURN,
    cards: { play: 'section:bolster top:cards' },
    recap: {},
  }),
  lesson('produce', scene({ you: { workers: ['G1', 'G1', 'G2'] }, round: 4 }), {
    terrain: { show: hexes('G1', 'G2', 'H2') },
    action: { play: 'section:produce top:produce' },
    metal: { play: 'produce:G1' },
    village: { play: 'produce:G2' },
    cost: { show: '[data-column="produce"]' },
  }),
  lesson('develop', scene({ resources: { G1: { metal: 1 }, H2: { oil: 3 } }, round: 4 }), {
    row: { show: '[data-bottom]' },
    upgrade: { play: 'section:bolster top:power bottom' },
    cube: { play: 'upgrade:move:deploy' },
    end: END_TURN,
    produce: { play: 'section:produce top:produce produce:G1 produce:H2' },
    deploy: { play: 'bottom' },
    mech: { play: 'deploy:1:G1' },
    ability: { show: behind('faction', 'mechs') },
  }),
  lesson(
    'build',
    scene({ you: { workers: ['G2', 'H2'] }, resources: { G2: { wood: 3, food: 4 } }, round: 6 }),
    {
      build: { play: 'section:move top:coins bottom' },
      place: { play: 'build:armory:G2' },
      tile: { ...END_TURN, show: behind('tracks', 'tile') },
      trade: { play: 'section:trade top:popularity' },
      kinds: { show: part('mat') },
      enlist: { play: 'bottom' },
      recruit: { play: 'enlist:deploy:popularity' },
      ongoing: { show: '[data-column="produce"]' },
    },
  ),
  lesson(
    'move',
    scene({
      you: {
        mechs: ['G2', null, null, null],
        workers: ['G2', 'H2', 'F3'],
        upgrades: ['move'],
        discounts: { upgrade: 0, deploy: 1, build: 0, enlist: 0 },
      },
      resources: { G2: { metal: 2 } },
      round: 8,
    }),
    {
      action: { play: 'section:move top:move' },
      walk: { play: 'unit:character:H1 to:G1' },
      water: { show: hexes('H3', 'F2') },
      cargo: { play: 'unit:mech:G2 load:worker load:all to:F2' },
      tunnel: { play: 'unit:worker:F3 to:D6' },
      control: {},
    },
  ),
  lesson(
    'encounter',
    scene({ you: { character: 'G1', popularity: 4 }, round: 3, ...nextEncounter(5) }),
    {
      token: { play: 'section:move top:move unit:character:G1 to:G2' },
      done: { play: 'done' },
      choose: { play: 'option:*' },
      after: {},
    },
  ),
  lesson(
    'factory',
    scene({ you: { character: 'F4', mechs: ['F2', null, null, null], power: 3 }, round: 9 }),
    {
      go: { play: 'section:move top:move unit:character:F4 to:E4 done' },
      keep: { play: 'factory:6' },
      end: END_TURN,
      use: { play: 'section:factory top:factory:1' },
      stride: { play: 'bottom unit:mech:F2 to:F3 to:F4' },
      tip: {},
    },
  ),
  lesson(
    'combat',
    scene({
      you: { character: 'D3', mechs: ['F3', null, null, null], power: 6, popularity: 5 },
      rival: { mechs: [null, 'D4', null, null], workers: ['F4', 'E7'] },
      resources: { F4: { oil: 2 }, D4: { wood: 3 } },
      round: 11,
    }),
    {
      workers: { play: 'section:move top:move unit:mech:F3 to:F4' },
      price: { show: part('purse') },
      attack: { play: 'unit:character:D3 to:D4' },
      commit: { play: 'dial:3 cards:5', reply: 'dial:3 cards:3' },
      result: {},
      tip: {},
    },
  ),
  lesson(
    'score',
    scene({
      you: {
        coins: 14,
        power: 14,
        popularity: 8,
        character: 'E4',
        mechs: ['F2', 'F4', 'G3', 'D3'],
        workers: ['G1', 'H2', 'F3', 'F2', 'F2', 'F2', 'F2', 'F2'],
        structures: { mill: 'G2' },
        stars: ['mechs', 'workers', 'combat', 'combat'],
        objectives: [13, 1],
      },
      rival: {
        coins: 19,
        popularity: 5,
        character: 'E5',
        mechs: ['D6', 'C6', 'F6', 'G5'],
        workers: ['D7', 'D7', 'E7', 'E6', 'C7', 'B7', 'G6', 'G6'],
        stars: ['mechs', 'workers', 'combat'],
      },
      resources: { F2: { wood: 2 }, H2: { oil: 2 }, E7: { metal: 3 } },
      encounter_tokens: ['B4', 'C2', 'H5'],
      round: 21,
    }),
    {
      stars: { show: behind('tracks', 'triumphs') },
      objective: { play: 'objective:13' },
      sixth: { play: 'section:bolster top:power' },
      count: { show: part('players') },
      tip: { show: behind('tracks', 'popularity') },
      ties: {},
    },
  ),
  {
    ...lesson('game', { options: OPTIONS, seed: 11 }, { start: {}, plan: {}, help: {} }),
    opponent: 'easy',
    tips: Object.entries(TIPS).map(([name, when]) => ({
      text: `scythe.lesson.game.tip.${name}`,
      ...when,
    })),
  },
  lesson(
    'automa',
    { options: SOLO, seed: 11 },
    {
      what: { show: part('players') },
      tracker: { show: part('tracker') },
      first: { play: 'section:bolster top:power end_turn' },
      card: { show: part('automa-card') },
      reach: {},
      worker: { play: 'section:move top:coins end_turn' },
      fighter: { play: 'section:bolster top:cards end_turn' },
      attack: {},
      combat: { show: part('automa-card') },
      spoils: { show: part('automa-card') },
      end: { show: part('tracker') },
    },
  ),
];
