// Written by `npm run types` from the Python shapes. Do not edit.

export interface BudgetClock {
  kind: 'budget';
  seconds: number;
  /**
   * Added after each turn and each off-turn prompt.
   */
  increment?: number;
}
export interface ChangePassword {
  old: string;
  new: string;
}
export interface ChatMessage {
  number: number;
  seat: number;
  name: string | null;
  text: string;
  at: number;
}
/**
 * `remaining` is as of this answer; count the `running` seat down from there.
 */
export interface ClockInfo {
  kind: 'budget' | 'days';
  seconds: number;
  increment: number;
  remaining: number[];
  running: number | null;
}
export interface DaysClock {
  kind: 'days';
  days: number;
}
export interface Fork {
  /**
   * The replay step to start from.
   */
  index: number;
  seat: number;
  bot?: string;
}
export interface Frame {
  seq: number;
  player: number | null;
  view: {
    [k: string]: unknown;
  };
}
export interface GameDetail {
  name: string;
  title: string;
  options: {
    [k: string]: unknown;
  };
  bots: string[];
  allows_agreed_draw: boolean;
  ranked_players: number[];
  components: {
    [k: string]: unknown;
  };
}
export interface GameResult {
  winners: number[];
  scores: number[];
  ranks: number[];
  reason: string;
}
export interface GameSummary {
  name: string;
  title: string;
  options: {
    [k: string]: unknown;
  };
  bots: string[];
  allows_agreed_draw: boolean;
  ranked_players: number[];
}
export interface HandOver {
  /**
   * `open` for a new invitation, or the name of a bot.
   */
  to: string;
}
/**
 * The first frame of a socket.
 */
export interface Hello {
  token?: string | null;
  seat?: number | null;
  since?: number | null;
  explain?: boolean;
  frames?: boolean;
}
export interface Hint {
  seq: number;
  actions: string[];
  reason: {
    [k: string]: unknown;
  };
}
export interface JoinQueue {
  game: string;
  players?: number;
  pace?: 'live' | 'daily';
}
export interface Leaderboard {
  season: Season;
  standings: Standing[];
}
export interface Season {
  number: number;
  name: string;
  started_at: number;
}
export interface Standing {
  account: string;
  game: string;
  rating: number;
  provisional: boolean;
  games: number;
  wins: number;
}
/**
 * Public tables: those with a free seat, and those to watch.
 */
export interface Lobby {
  open: TableSummary[];
  playing: TableSummary[];
}
export interface TableSummary {
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  status: 'waiting' | 'playing' | 'paused' | 'finished' | 'aborted';
  seq: number;
  round: number;
  player: number | null;
  seats: SeatInfo[];
  mine: number[];
  result: GameResult | null;
  clock: ClockInfo | null;
  online: boolean;
  public: boolean;
  ranked: boolean;
  hints: boolean;
  imported: boolean;
  your_turn: boolean;
  created_at: number;
  updated_at: number;
}
/**
 * `bot` names the bot that plays the seat, also for a person who has forfeited.
 */
export interface SeatInfo {
  kind: 'human' | 'bot' | 'open';
  name: string | null;
  bot: string | null;
  account: string | null;
  rating: number | null;
  rating_change: number | null;
  forfeited: boolean;
  connected: boolean;
  replaceable: boolean;
}
/**
 * `account` is null for a guest. A plain member has no `role`.
 */
export interface Me {
  account: string | null;
  role?: 'member' | 'organiser' | 'admin';
}
export interface Move {
  seq: number;
  action: string | string[];
}
export interface Mute {
  seats: number[];
}
/**
 * `urls` are the base URLs that others can use, best first. `compiled` is of the engines.
 */
export interface Network {
  open: boolean;
  can_switch: boolean;
  urls: string[];
  compiled: boolean;
}
export interface NewTable {
  game: string;
  /**
   * The game's options. `players` defaults to the number of seats.
   */
  options?: {
    [k: string]: unknown;
  };
  /**
   * For each seat: `human` (yours), `open` (someone else's) or the name of a bot.
   */
  seats: string[];
  /**
   * Names for the `human` seats, by seat.
   */
  names?: (string | null)[];
  seed?: number | null;
  position?: {
    [k: string]: unknown;
  } | null;
  clock?: (BudgetClock | DaysClock) | null;
  /**
   * List the table in the lobby, where anyone may take an open seat.
   */
  public?: boolean;
  /**
   * By default, allowed only at a table with no open seat.
   */
  hints?: boolean | null;
  /**
   * Leave the table out of your list of games, as a lesson does.
   */
  practice?: boolean;
}
export interface Offer {
  kind: 'pause' | 'abort' | 'draw' | 'rematch';
}
export interface OfferInfo {
  kind: 'pause' | 'abort' | 'draw' | 'rematch';
  agreed: number[];
}
/**
 * Why a request was refused: a stable `code` for a page to word, and English.
 */
export interface Problem {
  code: string;
  detail: string;
}
/**
 * `history` holds ranked games, newest first: it is also the rating chart.
 */
export interface Profile {
  account: string;
  created_at: number;
  standings: Standing[];
  history: RatedGame[];
}
export interface RatedGame {
  table: string;
  game: string;
  season: number;
  at: number;
  rank: number;
  players: (string | null)[];
  rating: number;
  change: number;
}
/**
 * `table` is set once `matched`. `paces` gives the clocks of ranked games.
 */
export interface QueueStatus {
  state: 'idle' | 'waiting' | 'matched';
  game: string | null;
  players: number | null;
  pace: ('live' | 'daily') | null;
  waited: number;
  table: string | null;
  paces: {
    [k: string]: TimeControl;
  };
}
/**
 * `seconds` is the whole budget, or under `days` what each turn may take.
 */
export interface TimeControl {
  kind: 'budget' | 'days';
  seconds: number;
  increment: number;
}
/**
 * `steps` outlines the whole game without its undone moves; `frames` is the part asked for.
 */
export interface Replay {
  steps: ReplayStep[];
  frames: ReplayFrame[];
}
/**
 * Step 0 is the deal. `seat` took `action`; the rest describes the position it led to.
 */
export interface ReplayStep {
  index: number;
  seat: number | null;
  action: string | null;
  round: number;
  player: number | null;
  starts_turn: boolean;
}
export interface ReplayFrame {
  index: number;
  seat: number | null;
  action: string | null;
  round: number;
  player: number | null;
  starts_turn: boolean;
  view: {
    [k: string]: unknown;
  };
  events: {
    [k: string]: unknown;
  }[];
}
export interface Review {
  points: ReviewPoint[];
  turning_points: TurningPoint[];
}
export interface ReviewPoint {
  index: number;
  round: number;
  chances: number[];
  scores: number[];
}
/**
 * The turn from step `index` to step `end` changed the chances of `seat` by `swing`.
 */
export interface TurningPoint {
  index: number;
  end: number;
  round: number;
  seat: number;
  swing: number;
  played: string[];
  preferred: string[];
  reason: {
    [k: string]: unknown;
  };
}
export interface Say {
  text: string;
}
export interface SeatGranted {
  seat: number;
  token: string;
}
export interface SeatHandedOver {
  invitation: string | null;
}
export interface SessionInfo {
  id: string;
  created_at: number;
  agent: string;
  current: boolean;
}
export interface SignIn {
  name: string;
  password: string;
}
export interface SignUp {
  name: string;
  password: string;
}
/**
 * The session is set as a cookie too; programs send `token` as a bearer token.
 */
export interface SignedIn {
  account: string | null;
  role?: 'member' | 'organiser' | 'admin';
  token: string;
}
export interface SwitchNetwork {
  open: boolean;
}
/**
 * A table as one `seat` sees it, or as a spectator does if that is null.
 */
export interface TableAnswer {
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  status: 'waiting' | 'playing' | 'paused' | 'finished' | 'aborted';
  seq: number;
  round: number;
  player: number | null;
  seats: SeatInfo[];
  mine: number[];
  result: GameResult | null;
  clock: ClockInfo | null;
  online: boolean;
  public: boolean;
  ranked: boolean;
  hints: boolean;
  imported: boolean;
  seat: number | null;
  view: {
    [k: string]: unknown;
  };
  actions: string[];
  can_undo: boolean;
  is_host: boolean;
  spectators: number;
  offer: OfferInfo | null;
  rematch: string | null;
  muted: number[];
  explanations?: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  events?: {
    [k: string]: unknown;
  }[];
  frames?: Frame[];
  chat?: ChatMessage[];
}
/**
 * One entry a seat: a token for each `human` seat, an invitation for each `open` one.
 */
export interface TableCreated {
  id: string;
  tokens: (string | null)[];
  invitations: (string | null)[];
}
export interface TakeSeat {
  /**
   * Not needed at a public table.
   */
  invitation?: string | null;
  /**
   * A guest needs one; an account plays under its own.
   */
  name?: string | null;
}
export interface Undo {
  /**
   * If given, the undo is refused unless the table is still at this `seq`.
   */
  seq?: number | null;
}
