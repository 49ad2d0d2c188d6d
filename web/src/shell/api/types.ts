// Written by `npm run types` from the Python shapes. Do not edit.

export interface ActInfo {
  id: string;
  at: number;
  kind: string;
  actor: ActParty;
  subject: ActParty | null;
  table: string | null;
  detail: string | null;
}
/**
 * `host` is whoever has a shell on the server. Only a `member` has a name.
 */
export interface ActParty {
  kind: 'member' | 'guest' | 'deleted' | 'host';
  name: string | null;
}
/**
 * A browser's `PushSubscription`, as JSON.
 */
export interface AddDevice {
  endpoint: string;
  keys: PushKeys;
  expirationTime?: number | null;
}
export interface PushKeys {
  p256dh: string;
  auth: string;
}
export interface AddTime {
  seconds: number;
  /**
   * Whose clock, in the order of the pairing's `players`. By default, everyone's.
   */
  position?: number | null;
}
export interface Appoint {
  role: 'member' | 'organiser' | 'admin';
}
export interface AskBestTurns {
  position: {
    [k: string]: unknown;
  };
  /**
   * Search with all cards up, and not from what the deciding seat knows.
   */
  open?: boolean;
  /**
   * Each is several times the work of the one before.
   */
  depth?: number;
}
export interface AskForReset {
  /**
   * The account's name, or its confirmed address.
   */
  account: string;
}
export interface BeginPause {
  days: number;
}
/**
 * It stops early at what cannot be foreseen. `chance` is the deciding seat's, to win.
 */
export interface BestTurn {
  actions: string[];
  chance: number;
  reason: {
    [k: string]: unknown;
  };
  told: ToldTurn;
}
/**
 * A turn of `seat` that was `played`, or else one that is proposed.
 *
 * In a proposal the steps of other seats are only supposed. It is `whole` if told to its end.
 */
export interface ToldTurn {
  seat: number;
  played: boolean;
  whole: boolean;
  steps: ToldStep[];
}
/**
 * One decision of `seat`. `action` is null for a hearer who may not know it.
 *
 * `unsure` has the kinds of the events that will come, but whose details are luck or a secret.
 */
export interface ToldStep {
  seat: number;
  action: string | null;
  events: {
    [k: string]: unknown;
  }[];
  unsure: string[];
}
/**
 * The best first.
 */
export interface BestTurns {
  seat: number;
  depth: number;
  deepest: number;
  turns: BestTurn[];
}
/**
 * At step `index`, `actions` were better than what was `played`. `told` tells of them.
 */
export interface BetterTurn {
  index: number;
  played: ToldTurn;
  actions: string[];
  told: ToldTurn;
  reason: {
    [k: string]: unknown;
  } | null;
}
/**
 * Rows and columns are values of two options. `headline` has the chief keys of `built`.
 */
export interface BookContents {
  game: string;
  rounds: number;
  row_option: string;
  column_option: string;
  headline: string[];
  openings: OpeningFigures[];
}
/**
 * The first line is the par. `unaided` is how the same bot fared with no book.
 */
export interface OpeningFigures {
  row: string;
  column: string;
  banned: boolean;
  unaided: Fared;
  lines: LineFigures[];
}
/**
 * Games between bots. The line was `followed` to its end in some, and its seat `ended` some.
 *
 * `last_round` is the median of those that it ended. `score` and `margin` are means.
 */
export interface Fared {
  games: number;
  followed: number;
  wins: number;
  score: number;
  margin: number;
  ended: number;
  last_round: number | null;
}
export interface LineFigures {
  built: {
    [k: string]: number;
  };
  fared: Fared;
}
export interface BookHint {
  line: number;
  told: ToldTurn;
}
/**
 * `actions` lead to the seat's next turn, so they end with those of the other seats.
 */
export interface BookTurn {
  actions: string[];
  told: ToldTurn;
}
export interface BudgetClock {
  kind: 'budget';
  seconds: number;
  /**
   * Added after each turn and each off-turn prompt.
   */
  increment?: number;
}
export interface Challenge {
  game: string;
  /**
   * Their accounts' names.
   */
  opponents: string[];
  pace?: 'live' | 'daily';
  format?: string;
}
export interface ChangePassword {
  old: string;
  new: string;
}
export interface ChangeStudy {
  study: Study;
  /**
   * The one that was changed. If another has been saved since, this is refused.
   */
  revision: number;
}
/**
 * A position and a tree of turns. Of those that follow one turn, the first is the main line.
 */
export interface Study {
  format: 'warcourt-study';
  version: 1;
  title: string;
  position: {
    [k: string]: unknown;
  };
  /**
   * Whether the hidden cards were dealt at random, since nobody knew them.
   */
  guessed?: boolean;
  /**
   * With `guessed`: the seat whose cards were known.
   */
  viewer?: number | null;
  note?: string;
  turns?: StudyTurn[];
}
export interface StudyTurn {
  /**
   * The place in the list of the earlier turn that it follows; null if it is played first.
   */
  after: number | null;
  /**
   * One turn with the other seats' answers, or the start of one.
   */
  actions: string[];
  note?: string;
}
export interface ChatMessage {
  number: number;
  seat: number;
  name: string | null;
  text: string;
  at: number;
}
export interface CheckInvitation {
  invitation: string;
}
export interface CheckLink {
  token: string;
}
/**
 * The game's shapes describe `Draft`, `Outline` and each `Finding`.
 */
export interface CheckedDraft {
  draft: {
    [k: string]: unknown;
  };
  outline: {
    [k: string]: unknown;
  };
  problems: {
    [k: string]: unknown;
  }[];
  notes: {
    [k: string]: unknown;
  }[];
  position: {
    [k: string]: unknown;
  } | null;
}
/**
 * What is left out stays as it is.
 */
export interface ChooseNotices {
  language?: ('en' | 'pt-BR' | 'it') | null;
  push?: {
    [k: string]: boolean;
  };
  mail?: {
    [k: string]: boolean;
  };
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
export interface ConfirmedAddress {
  address: string;
}
/**
 * `table` is null for a game that was played on a real one. `players` are by their places.
 */
export interface CountedGame {
  id: string;
  table: string | null;
  game: string;
  source: 'rated' | 'event' | 'real';
  at: number;
  rank: number;
  won: boolean;
  score: number | null;
  picks: {
    [k: string]: string;
  };
  players: (string | null)[];
}
export interface DaysClock {
  kind: 'days';
  days: number;
}
export interface Decision {
  /**
   * In the order of the pairing's `players`. Null voids the game, and nobody scores.
   */
  places: number[] | null;
}
/**
 * `current` marks a device of the session that asks.
 */
export interface DeviceInfo {
  id: string;
  service: string;
  created_at: number;
  current: boolean;
}
export interface DraftOfPosition {
  position: {
    [k: string]: unknown;
  };
  /**
   * Only what this seat knows is kept. Null keeps every card.
   */
  seat?: number | null;
}
export interface DraftToCheck {
  game: string;
  draft: {
    [k: string]: unknown;
  };
  /**
   * Deals the unknown cards.
   */
  seed?: number;
}
export interface EnteredPlayer {
  /**
   * A member's name, or null for a guest.
   */
  name: string | null;
  place: number;
  score?: number | null;
  /**
   * What they played, by the game's options that have a value for each seat.
   */
  picks?: {
    [k: string]: string;
  };
}
export interface EventDetail {
  id: string;
  plan: Plan;
  status: 'open' | 'running' | 'finished' | 'cancelled';
  round: number;
  players: number;
  entered: boolean;
  organiser: string | null;
  is_organiser: boolean;
  can_enter: boolean;
  can_pair: boolean;
  tie_breaks: ('buchholz' | 'sonneborn_berger' | 'head_to_head' | 'wins')[];
  standings: EventStanding[];
  rounds: EventRound[];
}
export interface Plan {
  name: string;
  description: string | null;
  game: string;
  kind: 'league' | 'swiss' | 'knockout';
  options: {
    [k: string]: unknown;
  };
  clock: TimeControl | null;
  table_size: number;
  rounds: number | null;
  legs: number;
  venue: 'online' | 'real';
  rated: boolean;
  capacity: number;
  late_entries: boolean;
  starts_at: number | null;
  round_days: number | null;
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
 * `tie_breaks` are in the order of the event's. In a knockout, `reached` is a round.
 */
export interface EventStanding {
  place: number;
  name: string | null;
  points: number;
  games: number;
  wins: number;
  byes: number;
  reached: number;
  tie_breaks: number[];
  withdrawn: boolean;
}
/**
 * A round that is still to be paired has no `pairings`.
 */
export interface EventRound {
  number: number;
  date: number | null;
  pairings: PairingInfo[];
}
/**
 * `players` are in order of play, and `places` in the same. A bye has one player.
 */
export interface PairingInfo {
  number: number;
  players: (string | null)[];
  table: string | null;
  outcome: ('played' | 'reported' | 'decided' | 'void' | 'bye') | null;
  places: number[];
  result: ResultInfo | null;
}
/**
 * It counts once it is `confirmed`. The two flags tell what the caller may do.
 */
export interface ResultInfo {
  id: string;
  game: string;
  played_at: number;
  players: ResultPlayer[];
  entered_by: string | null;
  confirmed: boolean;
  event: string | null;
  can_confirm: boolean;
  can_remove: boolean;
}
export interface ResultPlayer {
  name: string | null;
  guest: boolean;
  place: number;
  score: number | null;
  picks: {
    [k: string]: string;
  };
}
/**
 * `round` is the last that was paired, and `entered` tells whether the caller plays.
 */
export interface EventSummary {
  id: string;
  plan: Plan;
  status: 'open' | 'running' | 'finished' | 'cancelled';
  round: number;
  players: number;
  entered: boolean;
}
export interface FinishReset {
  token: string;
  password: string;
}
export interface Fork {
  /**
   * The replay step to start from.
   */
  index: number;
  seat: number;
  bot?: string;
}
/**
 * Options of ranked games, where they differ from the defaults, at each pace.
 */
export interface FormatInfo {
  name: string;
  options: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
}
export interface FoundTable {
  id: string;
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
  formats: FormatInfo[];
  components: {
    [k: string]: unknown;
  };
}
/**
 * The turns of a finished game that follow from `position`.
 *
 * So many of their actions had been `played` at the step that was asked for.
 */
export interface GameLine {
  position: {
    [k: string]: unknown;
  };
  played: number;
  turns: string[][];
}
export interface GameRecord {
  game: string;
  games: number;
  wins: number;
  picks: PickRecord[];
  opponents: OpponentRecord[];
}
/**
 * The games played with one `value` of a per-seat `option`, such as a faction.
 */
export interface PickRecord {
  option: string;
  value: string;
  games: number;
  wins: number;
}
/**
 * In how many shared games the profile's owner placed `ahead` of them, and `behind`.
 */
export interface OpponentRecord {
  account: string | null;
  games: number;
  ahead: number;
  behind: number;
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
  formats: FormatInfo[];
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
  looking?: boolean;
}
export interface Hint {
  seq: number;
  actions: string[];
  reason: {
    [k: string]: unknown;
  };
}
export interface InvitationInfo {
  id: string;
  role: 'member' | 'organiser' | 'admin';
  note: string | null;
  uses_left: number;
  created_at: number;
  expires_at: number;
}
/**
 * Null if the invitation has been used or withdrawn, or the table has closed.
 */
export interface InvitedSeat {
  seat: number | null;
}
export interface JoinQueue {
  game: string;
  players?: number;
  pace?: 'live' | 'daily';
  /**
   * One of the game's `formats`.
   */
  format?: string;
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
 * A turn of `seat` in `round`, and the position that it led to.
 */
export interface LineTurn {
  position: {
    [k: string]: unknown;
  };
  round: number;
  seat: number;
  told: ToldTurn;
}
/**
 * `path` is a page of this server, with the `token` in it. Neither is ever shown again.
 */
export interface Link {
  token: string;
  path: string;
  expires_at: number;
}
export interface LinkState {
  good: boolean;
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
  is_host: boolean;
  replaced_at: number | null;
  offer: OfferInfo | null;
  rematch: string | null;
  result: GameResult | null;
  clock: ClockInfo | null;
  online: boolean;
  public: boolean;
  ranked: boolean;
  hints: boolean;
  imported: boolean;
  event: TableEvent | null;
  your_turn: boolean;
  created_at: number;
  updated_at: number;
}
/**
 * `bot` names the bot that plays the seat, also for a person who has forfeited.
 *
 * An `acting_host` may hand seats over, as the host is gone. An open seat is `invited` while
 * some invitation opens it.
 * `back_at` is when its member's pause ends, before which its clock does not run.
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
  acting_host: boolean;
  invited: boolean;
  back_at: number | null;
}
export interface OfferInfo {
  kind: 'pause' | 'abort' | 'draw' | 'rematch' | 'challenge';
  agreed: number[];
}
/**
 * The table's place in an event. `paused` is by the organiser, whom nobody can overrule.
 */
export interface TableEvent {
  id: string;
  name: string;
  round: number;
  number: number;
  paused: boolean;
}
export interface MailLink {
  token: string;
}
/**
 * `account` is null for a guest. A plain member has no `role`.
 */
export interface Me {
  account: string | null;
  role?: 'member' | 'organiser' | 'admin';
  members_only?: true;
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
export interface NewDraft {
  game: string;
  options?: {
    [k: string]: unknown;
  };
  /**
   * An earlier draft, of which all is kept that the new options allow.
   */
  keeping?: {
    [k: string]: unknown;
  } | null;
}
export interface NewEvent {
  name: string;
  description?: string | null;
  game: string;
  kind: 'league' | 'swiss' | 'knockout';
  /**
   * The game's options, but for `players`.
   */
  options?: {
    [k: string]: unknown;
  };
  clock?: (BudgetClock | DaysClock) | null;
  /**
   * The most players at a table.
   */
  table_size?: number;
  /**
   * By default, as many as the field calls for. A knockout takes none.
   */
  rounds?: number | null;
  /**
   * How often the players of a league meet.
   */
  legs?: number;
  /**
   * At a `real` one no game is dealt, and the players enter their results.
   */
  venue?: 'online' | 'real';
  rated?: boolean;
  capacity?: number;
  /**
   * Whether members can sign themselves up after the start. Never in a knockout.
   */
  late_entries?: boolean;
  /**
   * When the first round is paired. By default, when the organiser says.
   */
  starts_at?: number | null;
  /**
   * Days from round to round; 0 pairs each when the last ends. By default the organiser does.
   */
  round_days?: number | null;
}
export interface NewInvitation {
  role?: 'member' | 'organiser' | 'admin';
  /**
   * How many accounts it makes. One for an organiser or an admin makes only one.
   */
  uses?: number;
  days?: number;
  /**
   * For admins alone, to tell invitations apart.
   */
  note?: string | null;
}
export interface NewResult {
  game: string;
  players: EnteredPlayer[];
  /**
   * By default, now.
   */
  played_at?: number | null;
  /**
   * The table of an event whose result this is.
   */
  pairing?: PairingNamed | null;
  /**
   * Any text of yours. Sending the same one again makes no second result.
   */
  key?: string | null;
}
export interface PairingNamed {
  event: string;
  round: number;
  number: number;
}
export interface NewSeason {
  name?: string | null;
  /**
   * If given, it is refused unless this is still the current season.
   */
  after?: number | null;
}
export interface NewStudy {
  study: Study;
  /**
   * Any random text. Sent again with the same one, it replaces the study that it made.
   */
  key?: string | null;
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
export interface NoticeSettings {
  language: string;
  push: ('deadline' | 'pairing' | 'turn' | 'offer' | 'result')[];
  mail: ('deadline' | 'pairing' | 'turn' | 'offer' | 'result')[];
  devices: DeviceInfo[];
  sends_mail: boolean;
  address: string | null;
  unconfirmed_address: string | null;
  pause: PauseInfo;
}
/**
 * `back_at` is when the pause that is under way ends.
 */
export interface PauseInfo {
  days_a_year: number;
  days_left: number;
  back_at: number | null;
}
export interface Offer {
  kind: 'pause' | 'abort' | 'draw' | 'rematch' | 'challenge';
  /**
   * For a rematch: do not wait for those who have no socket open. Their seats will be open.
   */
  without_absent?: boolean;
}
/**
 * Each line is played from `position`, by seat 0.
 */
export interface OpeningLines {
  position: {
    [k: string]: unknown;
  };
  lines: BookTurn[][];
}
/**
 * After the last whole turn. `chance` is null until the book's last round is over.
 */
export interface OpeningOutcome {
  built: {
    [k: string]: number;
  };
  chance: number | null;
}
/**
 * `rows` has all else that is stored of you, by the database's tables, less any secret.
 */
export interface OwnData {
  format: 'warcourt-account';
  account: string | null;
  exported_at: number;
  tables: OwnTable[];
  rows: {
    [k: string]: {
      [k: string]: unknown;
    }[];
  };
}
/**
 * `said` holds your own messages there.
 */
export interface OwnTable {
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
  is_host: boolean;
  replaced_at: number | null;
  offer: OfferInfo | null;
  rematch: string | null;
  result: GameResult | null;
  clock: ClockInfo | null;
  online: boolean;
  public: boolean;
  ranked: boolean;
  hints: boolean;
  imported: boolean;
  event: TableEvent | null;
  your_turn: boolean;
  created_at: number;
  updated_at: number;
  said: ChatMessage[];
}
export interface PairRound {
  /**
   * The round to pair, so that a request which is sent twice pairs only one.
   */
  round: number;
}
export interface PauseTable {
  paused: boolean;
}
/**
 * A guest has no `role`, and their `name` is one that they have played under.
 */
export interface PersonInfo {
  id: string;
  name: string | null;
  role: ('member' | 'organiser' | 'admin') | null;
  banned: boolean;
  created_at: number;
  seen_at: number | null;
}
/**
 * `actions` has the other seats' too. `hint` is for the present turn, while in the book.
 */
export interface Practice {
  actions: string[];
  turns: number;
  hint: BookHint | null;
  own: OpeningOutcome;
  par: OpeningOutcome;
}
export interface PracticeRequest {
  /**
   * All that seat 0 has played since the start.
   */
  actions?: string[];
  /**
   * The line to be compared with.
   */
  line?: number;
}
/**
 * Why a request was refused: a stable `code` for a page to word, and English.
 */
export interface Problem {
  code: string;
  detail: string;
}
/**
 * `standings` are this season's. `history` holds ranked games: it is also the rating chart.
 *
 * `results` and `records` add the games of events and real tables. Lists start with the newest.
 */
export interface Profile {
  account: string;
  created_at: number;
  standings: Standing[];
  history: RatedGame[];
  seasons: SeasonStanding[];
  results: CountedGame[];
  records: GameRecord[];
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
export interface SeasonStanding {
  account: string;
  game: string;
  rating: number;
  provisional: boolean;
  games: number;
  wins: number;
  season: Season;
  current: boolean;
}
export interface ProposeAddress {
  address: string;
  /**
   * Your account's, since whoever reads this address can reset it.
   */
  password: string;
}
/**
 * The `applicationServerKey` with which a browser subscribes.
 */
export interface PushKey {
  key: string;
}
export interface PuzzleAttempt {
  /**
   * All the solver's actions so far, without the rivals' answers.
   */
  actions?: string[];
}
/**
 * `board` has no `position`, and no name for a rival's action. It ends with a `verdict`.
 */
export interface PuzzleBoard {
  board: StudyPosition;
  verdict: PuzzleVerdict | null;
}
/**
 * Where the actions led, as `seat` sees it. It has `actions` only if it is the `player`.
 */
export interface StudyPosition {
  position: {
    [k: string]: unknown;
  };
  game: string;
  players: number;
  round: number;
  player: number | null;
  seat: number | null;
  view: {
    [k: string]: unknown;
  };
  actions: string[];
  explanations: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  result: GameResult | null;
  steps: StudyStep[];
}
/**
 * `seat` took `action`. With `starts_turn`, that led to the start of another turn.
 */
export interface StudyStep {
  action: string;
  seat: number;
  starts_turn: boolean;
  events: {
    [k: string]: unknown;
  }[];
}
/**
 * `failure` is `luck` or one of the game's codes. A solved puzzle gives its `start`.
 */
export interface PuzzleVerdict {
  solved: boolean;
  failure: string | null;
  start: {
    [k: string]: unknown;
  } | null;
}
export interface PuzzleEntry {
  id: string;
  theme: string;
  difficulty: string;
  standing: 'new' | 'tried' | 'helped' | 'solved';
}
export interface PuzzleExplain {
  /**
   * All the solver's actions so far, without the rivals' answers.
   */
  actions?: string[];
  action: string;
}
/**
 * The first actions of the solution, or all of them with the `turn` that they make.
 */
export interface PuzzleHelp {
  actions: string[];
  turn: ToldTurn | null;
}
export interface PuzzleHelpWanted {
  extent: 'hint' | 'solution';
}
export interface PuzzleSet {
  game: string;
  daily: string;
  puzzles: PuzzleEntry[];
}
/**
 * `table` is set once `matched`. `paces` gives the clocks of ranked games.
 */
export interface QueueStatus {
  state: 'idle' | 'waiting' | 'matched';
  game: string | null;
  players: number | null;
  pace: ('live' | 'daily') | null;
  format: string | null;
  waited: number;
  table: string | null;
  paces: {
    [k: string]: TimeControl;
  };
}
export interface Rename {
  name: string;
}
export interface RenameStudy {
  title: string;
}
/**
 * `steps` outlines the whole game without its undone moves; `frames` is the part asked for.
 */
export interface Replay {
  steps: ReplayStep[];
  frames: ReplayFrame[];
  seat_changes: SeatChange[];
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
/**
 * At step `index`, `name` left the seat to `open` or a bot, or took it (`human`).
 */
export interface SeatChange {
  index: number;
  seat: number;
  name: string | null;
  to: string;
}
/**
 * A reported message. A reporter who is a guest is null.
 */
export interface Report {
  table: string;
  message: ChatMessage;
  author: PersonInfo | null;
  reporters: (string | null)[];
}
export interface ResetOptions {
  by_mail: boolean;
}
export interface Retry {
  /**
   * The step to play from.
   */
  index: number;
  /**
   * All are the deciding seat's, and of one turn.
   */
  actions: string[];
}
/**
 * `better` is given unless the turn was as good as the best. Each action counts as a step.
 */
export interface RetryVerdict {
  loss: number;
  mistake: boolean;
  told: ToldTurn;
  better: BetterTurn | null;
}
/**
 * `turns` has every turn in order, and `answers` the decisions made in another seat's turn.
 */
export interface Review {
  points: ReviewPoint[];
  turning_points: TurningPoint[];
  turns: ReviewedTurn[];
  answers: ReviewedTurn[];
  players: ReviewedPlayer[];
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
/**
 * What `seat` did from step `index` to step `end`, judged by what it knew.
 *
 * The best turn had `chance` to win, which is null if the seat decided nothing that is judged.
 * This one had `loss` points less. `luck` is the points that then came by chance or from secrets.
 * A `mistake` has its `better` turn, and a turn with much luck is `told`.
 */
export interface ReviewedTurn {
  index: number;
  end: number;
  round: number;
  seat: number;
  chance: number | null;
  loss: number;
  mistake: boolean;
  luck: number;
  better: BetterTurn | null;
  told: ToldTurn | null;
}
/**
 * `accuracy` runs from 0 to 100, and is null if nothing was judged.
 */
export interface ReviewedPlayer {
  accuracy: number | null;
  mistakes: number;
  luck: number;
}
/**
 * `done` of `total` turns are judged. It has those from the one asked for, with their answers.
 *
 * `players` covers all that are done.
 */
export interface ReviewPiece {
  done: number;
  total: number;
  points: ReviewPoint[];
  turns: ReviewedTurn[];
  answers: ReviewedTurn[];
  players: ReviewedPlayer[];
}
export interface SavedStudy {
  id: string;
  game: string;
  title: string;
  revision: number;
  updated_at: number;
  mine: boolean;
  study: Study;
}
export interface Say {
  text: string;
}
export interface ScorePad {
  game: string;
  /**
   * What the players of a real table have counted, in the game's own shape.
   */
  pad: {
    [k: string]: unknown;
  };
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
  /**
   * 2 to 24 letters, digits, dots, hyphens or underscores.
   */
  name: string;
  password: string;
  /**
   * A club for members only needs one.
   */
  invitation?: string | null;
}
/**
 * The session is set as a cookie too; programs send `token` as a bearer token.
 */
export interface SignedIn {
  account: string | null;
  role?: 'member' | 'organiser' | 'admin';
  members_only?: true;
  token: string;
}
export interface StudyDeal {
  game: string;
  options?: {
    [k: string]: unknown;
  };
  seed?: number | null;
}
export interface StudyExplain {
  position: {
    [k: string]: unknown;
  };
  action: string;
}
export interface StudyPlay {
  position: {
    [k: string]: unknown;
  };
  /**
   * Each is played for whichever seat must decide. All are played, or none.
   */
  actions?: string[];
  /**
   * Whose view to give: a seat's, that of the seat that must decide, or a spectator's.
   */
  viewer?: number | 'mover' | null;
  /**
   * Show every secret.
   */
  open?: boolean;
}
export interface StudySummary {
  id: string;
  game: string;
  title: string;
  revision: number;
  updated_at: number;
}
export interface Substitute {
  /**
   * Who leaves, in the order of the pairing's `players`.
   */
  position: number;
  name: string;
}
export interface SwitchNetwork {
  open: boolean;
}
/**
 * A table as one `seat` sees it, or as a spectator does if that is null.
 *
 * `removed` has the numbers of the chat messages that have been taken away.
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
  is_host: boolean;
  replaced_at: number | null;
  offer: OfferInfo | null;
  rematch: string | null;
  result: GameResult | null;
  clock: ClockInfo | null;
  online: boolean;
  public: boolean;
  ranked: boolean;
  hints: boolean;
  imported: boolean;
  event: TableEvent | null;
  seat: number | null;
  view: {
    [k: string]: unknown;
  };
  actions: string[];
  can_undo: boolean;
  spectators: number;
  muted: number[];
  removed: number[];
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
export interface TakeBackup {
  /**
   * Your own.
   */
  password: string;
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
export interface TellLine {
  position: {
    [k: string]: unknown;
  };
  /**
   * One after another, with at most 200 actions in all.
   */
  turns: string[][];
}
/**
 * It stops before a turn that cannot be played.
 */
export interface ToldLine {
  turns: LineTurn[];
}
export interface Undo {
  /**
   * If given, the undo is refused unless the table is still at this `seq`.
   */
  seq?: number | null;
}
export interface WholePosition {
  position: {
    [k: string]: unknown;
  };
}
