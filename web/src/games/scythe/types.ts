// Written by `npm run types` from the Python shapes. Do not edit.

export type Event =
  | TurnBegan
  | SectionPicked
  | TopTaken
  | BottomTaken
  | Transfer
  | Produced
  | AbilityUsed
  | RecruitPaid
  | Stepped
  | Retreated
  | Upgraded
  | Deployed
  | Built
  | Enlisted
  | StarPlaced
  | CardShown
  | ObjectiveDrawn
  | OptionChosen
  | FactoryVisited
  | CombatBegan
  | CardStolen
  | Committed
  | CombatResolved
  | Reshuffled
  | TokenEvent
  | GiftGiven
  | Bid
  | ValueSealed
  | HandSeen
  | UnitsSent
  | AutomaCardDrawn
  | AutomaBlocked
  | AutomaMoved
  | AutomaFound
  | AutomaPlundered
  | AutomaSpoils
  | AutomaFighter
  | AutomaCombatCard
  | AutomaMarkerMoved
  | AutomaShuffled
  | Forfeited
  | GameEnded;

/**
 * An ability or a structure took effect; what it gives or takes follows.
 */
export interface AbilityUsed {
  seat: number;
  kind: 'ability';
  ability: string;
}
/**
 * A fighter that entered a combat, and how to send it back if the game ends first.
 */
export interface AdvanceView {
  unit: string;
  origin: string;
  cargo: Cargo;
}
export interface Cargo {
  workers: string[];
  resources: {
    [k: string]: number;
  };
}
export interface AutomaBlocked {
  seat: number;
  index: number;
  move: 'worker' | 'mech' | 'character' | 'encounter' | 'attack' | 'raid' | 'trap';
  origins: string[];
  unit_reasons: AutomaReason[];
  reach: string[];
  kind: 'automa_blocked';
  why: 'no_unit' | 'no_destination' | 'too_little_power';
  unit: string | null;
  origin: string | null;
}
/**
 * One step from several hexes to one. A step that leaves as many as before decided nothing.
 *
 * criterion: what `value` is for the hexes that are `left`
 * nearest_base, nearest_factory: their distance from it
 * nearest_enemy: their distance from the player's nearest fighter
 * most_neighbours: the Automa's other units on or beside them
 * fewest_fighters: the player's fighters there
 * most_resources: the resources there
 * reading_order: null; the first from the north, then from the west
 */
export interface AutomaReason {
  criterion:
    | 'nearest_base'
    | 'most_neighbours'
    | 'nearest_enemy'
    | 'fewest_fighters'
    | 'most_resources'
    | 'nearest_factory'
    | 'reading_order';
  value: number | null;
  left: string[];
}
export interface AutomaCard {
  number: number;
  advance: boolean;
  skip: boolean;
  combat: AutomaCombat;
  resources: number;
  scheme_1: AutomaScheme;
  scheme_2: AutomaScheme;
}
export interface AutomaCombat {
  power: number[];
  cards: number;
}
export interface AutomaScheme {
  moves: PrintedMove[];
  gain: {
    [k: string]: number;
  };
  faction_gain?: {
    [k: string]: {
      [k: string]: number;
    };
  };
  recruit?: 'upgrade' | 'deploy' | 'build' | 'enlist';
}
export interface PrintedMove {
  do: 'worker' | 'mech' | 'character' | 'encounter' | 'attack' | 'raid' | 'trap';
  faction?: string;
  min_power?: number;
}
export interface AutomaCardDrawn {
  kind: 'automa_card';
  seat: number;
  card: number;
  scheme: number;
  skipped: boolean;
}
export interface AutomaCombatCard {
  kind: 'automa_combat';
  seat: number;
  card: number;
  band: number;
}
export interface AutomaComponents {
  start: {
    [k: string]: number;
  };
  power_bands: PowerBand[];
  levels: {
    [k: string]: AutomaTracker;
  };
  home_region: {
    [k: string]: string[];
  };
  cards: AutomaCard[];
}
export interface PowerBand {
  min: number;
  max: number;
}
export interface AutomaTracker {
  confined_until: number;
  stars: number[];
  skips?: boolean;
  all_moves?: boolean;
  extra?: {
    [k: string]: number;
  };
  beaten_to_base?: boolean;
}
export interface AutomaDraft {
  marker: number;
  drawn: number[];
}
/**
 * A fighter came from off the map onto its base, or (automa_beaten) left the map from `hex`.
 */
export interface AutomaFighter {
  kind: 'automa_fighter' | 'automa_beaten';
  seat: number;
  unit: string;
  hex: string;
}
/**
 * Its character removed an encounter token, or took a Factory card unseen.
 */
export interface AutomaFound {
  kind: 'automa_encounter' | 'automa_factory';
  seat: number;
  hex: string;
}
export interface AutomaMarkerMoved {
  kind: 'automa_marker';
  seat: number;
  marker: number;
  freed: boolean;
  second_scheme: boolean;
}
/**
 * The unit is lifted from `origin` and set down on `hex`, which may be the same.
 */
export interface AutomaMoved {
  seat: number;
  index: number;
  move: 'worker' | 'mech' | 'character' | 'encounter' | 'attack' | 'raid' | 'trap';
  origins: string[];
  unit_reasons: AutomaReason[];
  reach: string[];
  kind: 'automa_move';
  unit: string;
  origin: string;
  hex: string;
  candidates: string[];
  reasons: AutomaReason[];
  nearest: UnitAt[];
}
export interface UnitAt {
  unit: string;
  hex: string;
}
/**
 * These resources left the map.
 */
export interface AutomaPlundered {
  kind: 'automa_plunder';
  seat: number;
  hex: string;
  resources: {
    [k: string]: number;
  };
}
export interface AutomaShuffled {
  kind: 'automa_shuffle';
}
/**
 * The player took a territory from it. The `gain` that its latest turn card gives follows.
 */
export interface AutomaSpoils {
  kind: 'automa_spoils';
  seat: number;
  hex: string;
  card: number;
}
/**
 * Its tracker is `components.automa.levels[options.automa]`; its stars there are "tracker".
 */
export interface AutomaView {
  seat: number;
  marker: number;
  scheme: number;
  confined: boolean;
  deck: number[];
  card: number | null;
  encounters: number;
  has_factory_card: boolean;
}
/**
 * A bid, or (pair_won) how the auction ended for a seat.
 */
export interface Bid {
  seat: number;
  kind: 'bid' | 'pair_won';
  faction: string;
  mat: string;
  coins: number;
}
export interface BottomAction {
  resource: 'food' | 'wood' | 'metal' | 'oil';
  ongoing: {
    [k: string]: number;
  };
}
export interface BottomTaken {
  seat: number;
  kind: 'bottom';
  action: ('upgrade' | 'deploy' | 'build' | 'enlist') | 'move';
}
export interface Bound {
  count: string;
  terrain?: 'farm' | 'forest' | 'mountain' | 'tundra' | 'village' | 'lake' | 'factory';
  min?: number;
  max?: number;
}
export interface Built {
  seat: number;
  kind: 'build';
  structure: 'mine' | 'armory' | 'mill' | 'monument';
  hex: string;
}
/**
 * An objective revealed, an encounter turned up, or a Factory card kept.
 */
export interface CardShown {
  seat: number;
  kind: 'objective' | 'encounter' | 'factory_card';
  card: number;
}
export interface CardStolen {
  seat: number;
  kind: 'scout';
  victim: number;
  card?: number;
}
export interface Column {
  top: 'move' | 'trade' | 'produce' | 'bolster' | 'factory';
  structure: 'mine' | 'armory' | 'mill' | 'monument';
  bottom: 'upgrade' | 'deploy' | 'build' | 'enlist';
  cost: number;
  slots: number;
  coins: number;
}
export interface CombatBegan {
  kind: 'combat';
  hex: string;
  attacker: number;
  defender: number;
}
export interface CombatResolved {
  kind: 'combat_result';
  hex: string;
  attacker: Side;
  defender: Side;
  winner: number;
}
export interface Side {
  seat: number;
  power: number;
  cards: number[];
  total: number;
}
export interface CombatView {
  hex: string;
  attacker: number;
  defender: number;
  card_limits: number[];
}
export interface Commitment {
  power: number;
  cards: number[];
}
export interface Committed {
  seat: number;
  kind: 'commit';
  power?: number;
  cards?: number[];
}
export interface Components {
  territories: Territory[];
  rivers: string[][];
  home_bases: HomeBase[];
  tiers: Tier[];
  factions: Faction[];
  mats: Mat[];
  top: {
    [k: string]: TopAction;
  };
  bottom: {
    [k: string]: BottomAction;
  };
  recruit_bonuses: {
    [k: string]: number;
  }[];
  trap_penalties: {
    [k: string]: number;
  }[];
  structure_tiles: StructureTile[];
  factory_cards: FactoryCard[];
  objectives: Objective[];
  encounters: Encounter[];
  first_promos: {
    [k: string]: number;
  };
  banned_pairs: string[][];
  pieces: Pieces;
  track_ends: {
    [k: string]: number;
  };
  standard_track: TriumphSpace[];
  tracks: {
    [k: string]: TriumphSpace[];
  };
  tiles_drawn: number;
  automa: AutomaComponents;
  crowded_from: number;
  max_dial: number;
  max_bid: number;
  max_gift: number;
}
export interface Territory {
  id: string;
  q: number;
  r: number;
  terrain: 'farm' | 'forest' | 'mountain' | 'tundra' | 'village' | 'lake' | 'factory';
  tunnel: boolean;
  encounter: boolean;
}
export interface HomeBase {
  id: string;
  faction: string;
  q: number;
  r: number;
  land: string[];
  across_river: string[];
  lake: string[];
}
export interface Tier {
  min: number;
  max: number;
  per_star: number;
  per_territory: number;
  per_two_resources: number;
}
export interface Faction {
  id: string;
  set: 'base' | 'invaders';
  colour: string;
  seat: number;
  home: string;
  power: number;
  combat_cards: number;
  ability: string;
  mech_abilities: string[];
  riverwalk: ('farm' | 'forest' | 'mountain' | 'tundra' | 'village' | 'lake' | 'factory')[];
}
export interface Mat {
  id: string;
  set: 'base' | 'invaders';
  number: string;
  order: number;
  popularity: number;
  coins: number;
  objectives: number;
  columns: Column[];
}
export interface TopAction {
  cost?: {
    [k: string]: number;
  };
  cost_by_workers?: ProduceCost[];
  structure: 'mine' | 'armory' | 'mill' | 'monument';
  options: TopOption[];
}
export interface ProduceCost {
  min: number;
  max: number;
  cost: {
    [k: string]: number;
  };
}
export interface TopOption {
  gain: string;
  base: number;
  upgraded?: number;
}
export interface StructureTile {
  id: string;
  count: 'adjacent' | 'on' | 'longest_line';
  of?: string[];
  coins: number[];
}
export interface FactoryCard {
  number: number;
  cost: {
    [k: string]: number;
  };
  choices: {
    [k: string]: number;
  }[];
  worker_placed_with?: 'mech';
}
export interface Objective {
  number: number;
  end_of_turn: boolean;
  all: (Bound | OneTerritory)[];
}
export interface OneTerritory {
  one_territory: Bound[];
}
export interface Encounter {
  number: number;
  options: EncounterOption[];
}
export interface EncounterOption {
  cost: {
    [k: string]: number;
  };
  gain: {
    [k: string]: number;
  };
}
export interface Pieces {
  mechs: number;
  workers: number;
  stars: number;
}
/**
 * One triumph that a track pays. Those of no space earn no star, but for Saxony's.
 */
export interface TriumphSpace {
  triumph:
    | 'upgrades'
    | 'mechs'
    | 'structures'
    | 'recruits'
    | 'workers'
    | 'popularity'
    | 'power'
    | 'objective'
    | 'combat'
    | 'encounters'
    | 'factory_card'
    | 'resources'
    | 'combat_cards'
    | 'tracker';
  need: number;
  stars: number;
  shared_with?:
    | 'upgrades'
    | 'mechs'
    | 'structures'
    | 'recruits'
    | 'workers'
    | 'popularity'
    | 'power'
    | 'objective'
    | 'combat'
    | 'encounters'
    | 'factory_card'
    | 'resources'
    | 'combat_cards'
    | 'tracker';
  when?: 'own_turn' | 'end_of_own_turn';
}
export interface Deployed {
  seat: number;
  kind: 'deploy';
  unit: string;
  ability: string;
  hex: string;
}
export interface Draft {
  options: Options;
  viewer: number;
  active: number;
  round: number | null;
  seats: SeatDraft[];
  resources: {
    [k: string]: {
      [k: string]: number;
    };
  };
  structure_tile: string | null;
  triumph_tiles: (
    | 'upgrades'
    | 'mechs'
    | 'structures'
    | 'recruits'
    | 'workers'
    | 'popularity'
    | 'power'
    | 'objective'
    | 'combat'
    | 'encounters'
    | 'factory_card'
    | 'resources'
    | 'combat_cards'
    | 'tracker'
  )[];
  encounter_tokens: string[];
  encounters_seen: number[];
  combat_discards: number[];
  factory_pile: number[];
  automa: AutomaDraft;
}
export interface Options {
  players: number;
  edition: 'classic' | 'tournament';
  factions: (string | null)[];
  mats: (string | null)[];
  invaders: boolean;
  auction: boolean;
  gifts: boolean;
  max_rounds: number;
  triumphs: 'standard' | 'war' | 'peace' | 'tiles';
  promos: boolean;
  automa: ('autometta' | 'automa' | 'automaszyna' | 'ultimaszyna') | 'none';
  bidding: 'open' | 'sealed';
}
export interface SeatDraft {
  coins: number;
  power: number;
  popularity: number;
  bid: number;
  section: ('move' | 'trade' | 'produce' | 'bolster' | 'factory') | null;
  character: string | null;
  mechs: (string | null)[];
  workers: string[];
  structures: {
    [k: string]: string;
  };
  flags: string[];
  traps: TrapView[];
  upgrades: ('move' | 'coins' | 'popularity' | 'produce' | 'power' | 'cards')[];
  discounts: {
    [k: string]: number;
  };
  recruits: ('upgrade' | 'deploy' | 'build' | 'enlist')[];
  recruit_bonuses: ('coins' | 'power' | 'popularity' | 'combat_cards')[];
  combat_stars: number;
  earned: (
    | 'upgrades'
    | 'mechs'
    | 'structures'
    | 'recruits'
    | 'workers'
    | 'popularity'
    | 'power'
    | 'objective'
    | 'combat'
    | 'encounters'
    | 'factory_card'
    | 'resources'
    | 'combat_cards'
    | 'tracker'
  )[];
  encounters: number;
  hand: (number | null)[];
  objectives: number[];
  revealed: (number | null)[];
  factory_cards: (number | null)[];
}
export interface TrapView {
  hex: string;
  armed: boolean;
  known: boolean;
  penalty: ('coins' | 'power' | 'popularity' | 'combat_cards') | null;
}
export interface Ending {
  reason: 'sixth_star' | 'round_limit' | 'forfeit';
  ranks: number[];
  tie_break:
    | (
        | 'units'
        | 'structures'
        | 'pieces'
        | 'power'
        | 'popularity'
        | 'resources'
        | 'territories'
        | 'stars'
        | 'shared'
      )
    | null;
}
export interface Enlisted {
  seat: number;
  kind: 'enlist';
  action: 'upgrade' | 'deploy' | 'build' | 'enlist';
  bonus: 'coins' | 'power' | 'popularity' | 'combat_cards';
}
/**
 * One seat's sealed bids. The public run is told as `bid` events, then `pair_won`.
 */
export interface Envelope {
  named: number;
  values: SealedValue[] | null;
}
export interface SealedValue {
  faction: string;
  coins: number;
}
export interface TurnBegan {
  seat: number;
  kind: 'turn';
  round: number;
}
export interface SectionPicked {
  seat: number;
  kind: 'section';
  section: 'move' | 'trade' | 'produce' | 'bolster' | 'factory';
}
export interface TopTaken {
  seat: number;
  kind: 'top';
  option: 'move' | 'coins' | 'resources' | 'popularity' | 'produce' | 'power' | 'cards' | 'factory';
  card: number | null;
}
/**
 * A cost paid, a benefit gained or a forced loss. `hex` is set for what lies on the map.
 */
export interface Transfer {
  seat: number;
  kind: 'pay' | 'gain' | 'lose';
  good:
    | ('coins' | 'power' | 'popularity' | 'combat_cards')
    | ('food' | 'wood' | 'metal' | 'oil')
    | 'workers';
  amount: number;
  hex: string | null;
  cards?: number[];
}
/**
 * A territory was chosen to produce; its `gain` follows.
 */
export interface Produced {
  seat: number;
  kind: 'produce';
  hex: string;
}
/**
 * A recruit pays its owner; the `gain` follows.
 */
export interface RecruitPaid {
  seat: number;
  kind: 'recruit';
  action: 'upgrade' | 'deploy' | 'build' | 'enlist';
}
export interface Stepped {
  seat: number;
  kind: 'step';
  unit: string;
  origin: string;
  hex: string;
  workers: string[];
  resources: {
    [k: string]: number;
  };
  via: string;
}
export interface Retreated {
  seat: number;
  kind: 'retreat';
  units: string[];
  origin: string;
  hex: string;
  cause: 'driven_off' | 'defeat' | 'game_over';
}
export interface Upgraded {
  seat: number;
  kind: 'upgrade';
  cube: 'move' | 'coins' | 'popularity' | 'produce' | 'power' | 'cards';
  action: 'upgrade' | 'deploy' | 'build' | 'enlist';
}
export interface StarPlaced {
  seat: number;
  kind: 'star';
  triumph:
    | 'upgrades'
    | 'mechs'
    | 'structures'
    | 'recruits'
    | 'workers'
    | 'popularity'
    | 'power'
    | 'objective'
    | 'combat'
    | 'encounters'
    | 'factory_card'
    | 'resources'
    | 'combat_cards'
    | 'tracker';
  stars: number;
}
/**
 * On the Peace track, after a seat's first objective star.
 */
export interface ObjectiveDrawn {
  seat: number;
  kind: 'objective_drawn';
  card?: number;
}
export interface OptionChosen {
  seat: number;
  kind: 'option';
  card: number;
  option: number;
}
export interface FactoryVisited {
  seat: number;
  kind: 'factory_visit';
  cards?: number[];
}
export interface Reshuffled {
  kind: 'reshuffle';
}
/**
 * `seat` owns the token, or for trap_sprung is its victim.
 */
export interface TokenEvent {
  seat: number;
  kind: 'flag' | 'trap' | 'trap_sprung' | 'rearm';
  hex: string;
  penalty?: 'coins' | 'power' | 'popularity' | 'combat_cards';
}
export interface GiftGiven {
  seat: number;
  kind: 'gift';
  receiver: number;
  coins: number;
}
export interface ValueSealed {
  seat: number;
  kind: 'value';
  faction?: string;
  coins?: number;
}
export interface HandSeen {
  seat: number;
  kind: 'peek';
  target: number;
  cards?: number[];
}
export interface UnitsSent {
  seat: number;
  kind: 'transfer';
  units: string[];
  origin: string;
  hex: string;
  resources: {
    [k: string]: number;
  };
}
export interface Forfeited {
  seat: number;
  kind: 'forfeit';
  reason: string;
}
export interface GameEnded {
  kind: 'game_over';
  reason: 'sixth_star' | 'round_limit' | 'forfeit';
}
export interface Explanation {
  legal: boolean;
  refusal?:
    | 'unknown_action'
    | 'game_over'
    | 'not_now'
    | 'same_section'
    | 'no_factory_card'
    | 'other_section'
    | 'top_passed'
    | 'bottom_passed'
    | 'cannot_afford'
    | 'no_worker_on_board'
    | 'no_such_unit'
    | 'already_moved'
    | 'unit_stuck'
    | 'river'
    | 'lake'
    | 'home_base'
    | 'enemy_units'
    | 'not_adjacent'
    | 'nothing_to_load'
    | 'only_mechs_carry_workers'
    | 'needs_worker'
    | 'has_structure'
    | 'already_used'
    | 'no_slot'
    | 'yields_nothing'
    | 'not_there'
    | 'not_in_hand'
    | 'too_many_cards'
    | 'objective_not_held'
    | 'objective_unmet'
    | 'objective_timing'
    | 'bid_too_low'
    | 'already_valued'
    | 'nobody_sent'
    | 'not_empty';
  reason?: string;
  blocks_undo?: boolean;
  cost?: {
    [k: string]: number;
  };
  gain?: {
    [k: string]: number;
  };
  loss?: {
    [k: string]: number;
  };
  effects?: (
    | 'combat'
    | 'drives_off'
    | 'encounter'
    | 'factory'
    | 'trap'
    | 'star'
    | 'sixth_star'
    | 'forgoes_actions'
  )[];
  endings?: GameEnding[];
  unused?: ('top' | 'bottom' | 'objective')[];
  routes?: {
    [k: string]: string[];
  };
  arrivals?: {
    [k: string]: Explanation;
  };
  hold?: Hold | null;
  may_strand?: boolean;
  then?: {
    [k: string]: Explanation;
  };
  onward?: {
    [k: string]: Explanation;
  };
}
/**
 * One way in which an action ends the game, or may.
 */
export interface GameEnding {
  by: 'star' | 'later_star' | 'combat' | 'bonus' | 'automa' | 'round_limit';
  seat: number | null;
  winner: number | null;
}
/**
 * The cargo of the unit about to step. Keys: a Resource, worker and moved_worker.
 */
export interface Hold {
  aboard: {
    [k: string]: number;
  };
  loadable: {
    [k: string]: number;
  };
  lost_if_left: {
    [k: string]: number;
  };
  lost_with_workers?: {
    [k: string]: number;
  };
}
export interface Finding {
  code:
    | (
        | 'out_of_range'
        | 'no_such_place'
        | 'no_character'
        | 'too_few_workers'
        | 'too_many_workers'
        | 'shared_hex'
        | 'foreign_base'
        | 'on_lake'
        | 'worker_on_lake'
        | 'stranded_resources'
        | 'structure_site'
        | 'two_structures'
        | 'encounter_site'
        | 'foreign_token'
        | 'too_many_tokens'
        | 'token_site'
        | 'two_tokens'
        | 'same_trap'
        | 'cubes_differ'
        | 'recruits_differ'
        | 'no_factory_card'
        | 'two_factory_cards'
        | 'factory_pile'
        | 'card_twice'
        | 'foreign_card'
        | 'too_many_objectives'
        | 'too_many_copies'
        | 'too_many_cards'
        | 'too_many_stars'
        | 'sixth_star'
        | 'too_many_encounters'
        | 'triumph_tiles'
        | 'automa_turn'
        | 'automa_mat'
      )
    | (
        | 'guessed_hand'
        | 'guessed_objectives'
        | 'guessed_factory_card'
        | 'guessed_factory_pile'
        | 'guessed_trap'
        | 'guessed_tile'
        | 'guessed_round'
        | 'not_seen'
      );
  part: 'map' | 'mat' | 'cards' | 'table';
  seat?: number;
  other?: number;
  hex?: string;
  what?: string;
  card?: number;
  count?: number;
  least?: number;
  limit?: number;
}
export interface Forfeit {
  seat: number;
  reason: string;
}
export interface ObjectiveView {
  card: number;
  open: boolean;
  met: boolean;
  progress: Progress[];
}
/**
 * One condition of an objective; for a one-territory card, on the closest territory.
 */
export interface Progress {
  count: string;
  terrain: string | null;
  value: number;
  min: number | null;
  max: number | null;
  met: boolean;
}
export interface Outline {
  round: number;
  seats: SeatOutline[];
  triumph_track: TriumphSpace[];
  encounter_tokens: string[];
  factory_pile_size: number;
  decks: {
    [k: string]: number[];
  };
  combat_values: number[];
  last_tracker_space: number;
}
export interface SeatOutline {
  stars: (
    | 'upgrades'
    | 'mechs'
    | 'structures'
    | 'recruits'
    | 'workers'
    | 'popularity'
    | 'power'
    | 'objective'
    | 'combat'
    | 'encounters'
    | 'factory_card'
    | 'resources'
    | 'combat_cards'
    | 'tracker'
  )[];
  claimable: (
    | 'upgrades'
    | 'mechs'
    | 'structures'
    | 'recruits'
    | 'workers'
    | 'popularity'
    | 'power'
    | 'objective'
    | 'combat'
    | 'encounters'
    | 'factory_card'
    | 'resources'
    | 'combat_cards'
    | 'tracker'
  )[];
  combat_slots: number;
  objective_slots: number;
  objective_count: number;
  discounts: {
    [k: string]: number;
  };
  recruit_bonuses: ('coins' | 'power' | 'popularity' | 'combat_cards')[];
  token: ('flag' | 'trap') | null;
}
export interface Pad {
  edition: 'classic' | 'tournament';
  auction: boolean;
  structure_tile: string | null;
  players: PadPlayer[];
}
export interface PadPlayer {
  faction: string | null;
  factory: boolean;
  counts: {
    [k: string]: number;
  };
}
/**
 * `score` is null until the seat's counts are whole and possible, `place` until everyone's are.
 *
 * `tie_break` is what settled the place of a seat that was level with another, or `shared`.
 */
export interface PadColumn {
  asks: (
    | 'popularity'
    | 'coins'
    | 'stars'
    | 'territories'
    | 'resources'
    | 'tile'
    | 'flags'
    | 'encounter_sites'
    | 'bid'
    | 'pieces'
    | 'units'
    | 'structures'
    | 'power'
  )[];
  score: PadScore | null;
  place: number | null;
  tie_break: string | null;
}
/**
 * `territories` is what they count as; `parts` are in coins, and add up to `total`.
 */
export interface PadScore {
  tier: number;
  territories: number;
  parts: {
    [k: string]: number;
  };
  total: number;
}
/**
 * `limit` is the figure that `count` must keep to, if there is one.
 */
export interface PadProblem {
  code:
    | 'missing'
    | 'too_many'
    | 'too_few'
    | 'no_tile'
    | 'no_territory'
    | 'beyond_territories'
    | 'beyond_pieces'
    | 'faction_taken'
    | 'factory_taken'
    | 'second_sixth_star'
    | 'board_too_small';
  seat: number;
  count:
    | (
        | 'popularity'
        | 'coins'
        | 'stars'
        | 'territories'
        | 'resources'
        | 'tile'
        | 'flags'
        | 'encounter_sites'
        | 'bid'
        | 'pieces'
        | 'units'
        | 'structures'
        | 'power'
      )
    | null;
  limit: number | null;
}
/**
 * `seat` has seen the hand of `target`.
 */
export interface PeekView {
  seat: number;
  target: number;
  cards: number[] | null;
}
/**
 * What a seat would score now. `total` is the sum of the `*_coins` and `coins`, less `bid`.
 */
export interface ScoreLine {
  tier: number;
  coins: number;
  stars: number;
  star_coins: number;
  territories: number;
  territory_coins: number;
  resources: number;
  resource_coins: number;
  structure_count: number;
  structure_coins: number;
  meander_coins: number;
  bid: number;
  total: number;
}
export interface SeatView {
  faction: string;
  mat: string | null;
  coins: number;
  power: number;
  popularity: number;
  section: ('move' | 'trade' | 'produce' | 'bolster' | 'factory') | null;
  character: string | null;
  mechs: (string | null)[];
  workers: string[];
  structures: {
    [k: string]: string;
  };
  upgrades: ('move' | 'coins' | 'popularity' | 'produce' | 'power' | 'cards')[];
  discounts: {
    [k: string]: number;
  };
  recruits: ('upgrade' | 'deploy' | 'build' | 'enlist')[];
  recruit_bonuses: ('coins' | 'power' | 'popularity' | 'combat_cards')[];
  stars: (
    | 'upgrades'
    | 'mechs'
    | 'structures'
    | 'recruits'
    | 'workers'
    | 'popularity'
    | 'power'
    | 'objective'
    | 'combat'
    | 'encounters'
    | 'factory_card'
    | 'resources'
    | 'combat_cards'
    | 'tracker'
  )[];
  factory_card: number | null;
  revealed_objectives: number[];
  flags: string[];
  bid: number;
  encounters?: number;
  hand_size: number;
  hand: number[] | null;
  scouted: number[] | null;
  objectives: ObjectiveView[] | null;
  commitment: Commitment | null;
  traps: TrapView[];
  abilities: string[];
  open_objectives: number;
  controlled: string[];
  resources: {
    [k: string]: number;
  };
  produce_cost: {
    [k: string]: number;
  };
  bottom_costs: {
    [k: string]: number;
  };
  triumph_counts: {
    [k: string]: number;
  };
  open_triumphs: (
    | 'upgrades'
    | 'mechs'
    | 'structures'
    | 'recruits'
    | 'workers'
    | 'popularity'
    | 'power'
    | 'objective'
    | 'combat'
    | 'encounters'
    | 'factory_card'
    | 'resources'
    | 'combat_cards'
    | 'tracker'
  )[];
  score: ScoreLine;
}
/**
 * The highest bid on a pair.
 */
export interface Standing {
  seat: number;
  coins: number;
}
export interface Sums {
  columns: PadColumn[];
  problems: PadProblem[];
}
/**
 * One entry of the stack of things to do. The last is the decision being asked.
 *
 * kind: what `amount`, `detail` and `hexes` mean -> the actions that answer it
 * turn: detail is what is next (section, top, bottom, end) -> section:S, top:X, bottom, end_turn
 *     (amount is 1 once an end-of-turn objective is revealed)
 * move: units left; detail mat or factory -> unit:KIND:HEX, done
 * step: steps left; the unit; where it began -> load:X, to:HEX, done (once it has stepped)
 * produce: territories left; detail mill if the Mill is free; candidates -> produce:HEX, done
 * resources: how many left; where they may go -> gain:RESOURCE:HEX, done
 * pay: how many left; the resource -> pay:HEX
 * coerce: as pay, but a card may pay for one -> pay:HEX, discard:VALUE
 * discard: a card as a Factory cost -> discard:VALUE
 * upgrade -> upgrade:CUBE:BOTTOM, done          enlist -> enlist:BOTTOM:ASSET, done
 * deploy -> deploy:SLOT:HEX, done               build -> build:STRUCTURE:HEX, done
 * amount: the most on offer; the good; where it lands -> amount:N
 * fight: which combat is next -> fight:HEX      ability: Artillery or Ronin -> ability, done
 * dial -> dial:N                                cards -> cards:none, cards:2+2+5
 * retreat: the unit that leaves next -> load:worker, retreat:HEX
 * encounter: amount is the option already taken, or 0 -> option:N, done (after Meander's first)
 * factory -> factory:CARD                       token -> flag, trap:ASSET, done
 * rearm: hexes holds the Trap -> rearm, done    bid -> bid:FACTION:COINS
 * value: a sealed bid, for one pair after another, the best first -> value:FACTION:COINS
 * spend: resources that a Factory card still costs; what paid the last one (a resource,
 *     combat_cards, or "" at first) -> spend:RESOURCE:HEX, discard:VALUE (Coercion, at first)
 * worker: hexes holds the mechs' territories -> worker:HEX, done
 * peek: whose hand to see -> peek:SEAT, done
 * transfer: hexes holds the origin, `turn.moved` the units picked and `turn.hold` their cargo
 *     -> send:KIND; done, until a unit is picked; after that load:X, transfer:HEX
 * The other kinds resolve by themselves and are never last. While the Automa's turn waits for the
 * player, the first task is `automa` and not `turn`.
 *
 * `partial`, offered with turn, produce, enlist, encounter and Ronin, makes the next action's
 * benefits ask for an amount. `objective:CARD` and `gift:SEAT:COINS` come wherever they are legal.
 * A decision with one answer is taken by the engine if public facts force it.
 */
export interface TaskView {
  kind:
    | 'turn'
    | 'move'
    | 'step'
    | 'produce'
    | 'resources'
    | 'pay'
    | 'coerce'
    | 'discard'
    | 'upgrade'
    | 'deploy'
    | 'build'
    | 'enlist'
    | 'amount'
    | 'fight'
    | 'ability'
    | 'dial'
    | 'cards'
    | 'retreat'
    | 'encounter'
    | 'factory'
    | 'token'
    | 'rearm'
    | 'bid'
    | 'gain'
    | 'recruits'
    | 'bonus'
    | 'arrive'
    | 'prepare'
    | 'resolve'
    | 'after_move'
    | 'value'
    | 'spend'
    | 'worker'
    | 'peek'
    | 'transfer'
    | 'automa';
  seat: number;
  amount: number;
  detail: string;
  hexes: string[];
}
export interface TurnView {
  seat: number;
  partial: boolean;
  moved: string[];
  cargo: Cargo;
  hold: Hold | null;
  advances: AdvanceView[];
  workers_driven_off: number;
  toka_used: boolean;
  token_due: boolean;
}
export interface View {
  game: 'scythe';
  format: number;
  options: Options;
  viewer: number | null;
  player: number | null;
  round: number;
  order: number[];
  seats: SeatView[];
  auction: (Standing | null)[] | null;
  sealed_bids?: Envelope[];
  automa?: AutomaView;
  peek?: PeekView | null;
  tasks: TaskView[];
  turn: TurnView;
  combat: CombatView | null;
  resources: {
    [k: string]: {
      [k: string]: number;
    };
  };
  structure_tile: string;
  triumph_track: TriumphSpace[];
  triumph_tiles?: (
    | 'upgrades'
    | 'mechs'
    | 'structures'
    | 'recruits'
    | 'workers'
    | 'popularity'
    | 'power'
    | 'objective'
    | 'combat'
    | 'encounters'
    | 'factory_card'
    | 'resources'
    | 'combat_cards'
    | 'tracker'
  )[];
  encounter_tokens: string[];
  encounter_card: number | null;
  encounters_seen: number[];
  combat_deck_size: number;
  combat_discards: number[];
  factory_pile_size: number;
  factory_pile: number[] | null;
  forfeits: Forfeit[];
  ending: Ending | null;
}
