/** Writes a lesson's position as its differences from the opening deal of Saxony against Rusviet. */
import { range } from '../model';

type Fields = Record<string, unknown>;

export const OPTIONS = {
  players: 2,
  factions: ['saxony', 'rusviet'],
  mats: ['industrial', 'agricultural'],
};

const UNPLAYED = {
  section: null,
  mechs: [null, null, null, null],
  structures: {},
  upgrades: [],
  discounts: { upgrade: 0, deploy: 0, build: 0, enlist: 0 },
  recruits: [],
  recruit_bonuses: [],
  stars: [],
  factory_card: null,
  revealed_objectives: [],
  flags: [],
  traps: [],
  bid: 0,
  scouted: [],
  commitment: null,
};

// prettier-ignore
const DEALT = [
  { faction: 'saxony', mat: 'industrial', coins: 4, power: 1, popularity: 2, character: 'H1', workers: ['G1', 'H2'], hand: [2, 2, 3, 5], objectives: [1, 20] },
  { faction: 'rusviet', mat: 'agricultural', coins: 7, power: 3, popularity: 4, character: 'D8', workers: ['D7', 'E7'], hand: [2, 3], objectives: [3, 19] },
];

const TABLE = {
  game: 'scythe',
  format: 1,
  options: {
    ...OPTIONS,
    edition: 'classic',
    invaders: false,
    auction: false,
    gifts: false,
    max_rounds: 100,
  },
  round: 1,
  auction: null,
  tasks: [{ kind: 'turn', seat: 0, amount: 0, detail: 'section', hexes: [] }],
  turn: {
    seat: 0,
    partial: false,
    moved: [],
    cargo: { workers: [], resources: {} },
    advances: [],
    workers_driven_off: 0,
    toka_used: false,
    token_due: false,
  },
  combat: null,
  resources: {},
  structure_tile: 'adjacent_tunnels',
  encounter_tokens: ['B4', 'C2', 'C5', 'C7', 'E2', 'E6', 'F1', 'G2', 'G3', 'G6', 'H5'],
  encounter_card: null,
  encounters_seen: [],
  combat_discards: [],
  factory_pile: [2, 6, 10],
  forfeits: [],
  ending: null,
  rng: [2127384426, 2189144153, 3327370306, 4230414823],
};

const ENCOUNTER_CARDS = 28;

/** Table fields that make this card the next encounter. */
export function nextEncounter(card: number): Fields {
  return {
    encounters_seen: range(ENCOUNTER_CARDS)
      .map((index) => index + 1)
      .filter((seen) => seen !== card),
  };
}

export function scene({
  you = {},
  rival = {},
  ...table
}: { you?: Fields; rival?: Fields } & Fields = {}) {
  const seats = [you, rival].map((edits, seat) => ({ ...UNPLAYED, ...DEALT[seat], ...edits }));
  return { position: { ...TABLE, seats, ...table } };
}
