/**
 * What a game gives the shell, and what the shell gives a game.
 *
 * A game is a folder, `src/games/<name>/`, named as the server names the game. The shell finds it
 * by itself and loads it when needed:
 *
 * - `index.ts` has a `GameModule` as its default export.
 * - `Cover.svelte` is the art on the front page: no props, it fills a 16:10 box. It loads with the
 *   front page, so it stays small and imports nothing else of the game.
 * - `real/RealTable.svelte`, if there is one, is the page at `/score`. It takes `RealTableProps`.
 * - `types.ts` is written by `npm run types` from the game's Python shapes.
 *
 * Its texts are `src/locales/<language>/<name>*.json`. Keys start with the file's name up to its
 * first dash, so `{"guide": {"x": …}}` in `chess-guide.json` is `chess.guide.x`. Only
 * `<name>-cover.json` loads with the front page. The shell itself looks up:
 *
 * - `<name>.cover.tagline`, `.cover.about`, `.cover.length` and `.cover.credit`;
 * - `<name>.cover.round`, given `round`, for lists of tables, if the board counts rounds;
 * - `<name>.option.<option>.label`, `.help` and, for each named value, `.value.<value>` and
 *   perhaps `.about.<value>`, which replaces the help while that value is chosen;
 * - `<name>.format.<format>.label` and `.about`, in the cover's file, for each ranked format;
 * - `<name>.book.*`, as in `scythe-book.json`, if it has an opening book;
 * - `<name>.reason.<reason>`: one sentence on how the game ended, for each `result.reason`.
 */
import type { Component, Snippet } from 'svelte';

/** The four shapes that a game's engine sends. */
export interface Shapes {
  view: unknown;
  components: unknown;
  event: { kind: string };
  explanation: unknown;
}

export interface Result {
  /** Empty for a draw. */
  winners: number[];
  scores: number[];
  ranks: number[];
  reason: string;
}

export interface Refusal {
  legal: false;
  refusal: string;
  /** In English: the last resort when the game has no words for the code. */
  reason: string;
}

/** Why a bot prefers a move: a code, with whatever fields its sentence needs. */
export interface Reason {
  code: string;
  [field: string]: unknown;
}

export interface ActOptions {
  /**
   * Whether to ask "this can't be undone" first. By default the shell asks when the explanation of
   * a single action has `blocks_undo`. Pass `true` for a list whose last step blocks undo, and
   * `false` when the control that was pressed already says so.
   */
  blocksUndo?: boolean;
  /** A sentence to confirm first, such as "You can still afford to build." */
  warning?: string;
}

/** One decision of a told turn. `action` is null for a hearer who may not know it. */
export interface ToldStep<S extends Shapes> {
  seat: number;
  action: string | null;
  events: S['event'][];
  /** The kinds of the events that will come, but whose details are luck or a secret. */
  unsure: string[];
}

/** A turn of `seat` that was `played`, or else a proposal, in which others' steps are supposed. */
export interface ToldTurn<S extends Shapes> {
  seat: number;
  played: boolean;
  /** False if it is told only up to where luck or another seat decides how it goes on. */
  whole: boolean;
  steps: ToldStep<S>[];
}

/** A sign on a place of the table, or an arrow to it. The game names its own places. */
export interface Mark {
  at: string;
  from?: string;
  /** What happens there, as the name of one of the game's pictures. */
  sign?: string;
}

export interface Sketch {
  /** As a player would advise it, without a full stop: "Trade for 2 metal, then deploy Speed". */
  sentence: string;
  marks: Mark[];
}

/** Marks to draw. `better` ones are solid, and `played` ones dashed, so colour is not needed. */
export interface Drawing {
  marks: Mark[];
  style: 'played' | 'better';
}

/** The shell's parts of a table. The game decides where they go, and renders each once. */
export interface Pieces {
  /**
   * The line that says whose decision it is and what it is; the game words it. The shell announces
   * it to screen readers and adds "skip" while a bot's turn plays. It takes the free width of a row.
   */
  prompt: Snippet<[text: string]>;
  /** Undo and hint: two buttons that are always in sight. About 170 px wide; 90 on a phone. */
  undo: Snippet;
  /** The log, and the chat at an online table. It fills its box and scrolls inside it. */
  log: Snippet;
  /** Goes beside a seat's name: its clock, and whether it is a bot or is connected. May be empty. */
  clock: Snippet<[seat: number]>;
  /** One 40 px button: guide, settings, resign, leave. */
  menu: Snippet;
}

/**
 * The table fills its box (`height: 100%`) and never scrolls the page. The box is the window, less
 * a strip of up to 120 px in lessons and replays. Whatever can be picked is a `button`, or has
 * `{@attach pressable(…)}`, so that a keyboard reaches it.
 */
export interface TableProps<S extends Shapes> {
  view: S['view'];
  components: S['components'];
  /** Whose view this is. Null for a spectator, and for a replay with everything shown. */
  seat: number | null;
  /** Who must decide in `view`. Null once the game is over. */
  player: number | null;
  /** What to call each seat. Users wrote these. */
  names: string[];
  /** What may be played now: empty unless the decision is this seat's. A lesson narrows it. */
  actions: string[];
  /** The engine's explanation of each of `actions`. */
  explanations: Record<string, S['explanation']>;
  /** The events that led from the previous `view` to this one; empty after a load or a jump. */
  events: S['event'][];
  /**
   * Actions to point at, for a hint or a lesson. The first answers the present decision. What points
   * has `data-hinted` or the class `hinted`; if nothing does, the shell marks the list of choices.
   * A hint's words float at the top of the table, or in its element with `data-hint-room`.
   */
  hint: string[];
  /** Turns to draw on the table, each of which starts from `view`. */
  sketches?: Drawing[];
  /** True in replays and for spectators. */
  readOnly: boolean;
  /**
   * Play one action, or several as one move (all or none; only the last may block undo). Resolves
   * once the new view is in the props; to false if it was declined or refused, which the shell reports.
   */
  act: (names: string | string[], options?: ActOptions) => Promise<boolean>;
  /** The engine's explanation of any action, legal or not. */
  explain: (name: string) => Promise<S['explanation'] | Refusal>;
  /** Why an action is not on offer, as a sentence for a tooltip. Empty if it is on offer. */
  whyNot: (name: string) => Promise<string>;
  /**
   * For an effect, while something is in hand that the engine has not been told of: until the
   * returned function is called, Undo calls `putDown` and takes back no move.
   */
  holding: (putDown: () => void) => () => void;
  /**
   * For an effect, while the table plays `events` one by one: until the returned function is
   * called, the log stops short of this one.
   */
  withholding: (untold: S['event']) => () => void;
  pieces: Pieces;
}

/** What a sentence may draw on. For old events `view` is a later one: use only what never changes. */
export interface Wording<S extends Shapes> {
  view: S['view'];
  components: S['components'];
  names: string[];
  seat: number | null;
}

export interface ScoreSheetProps<S extends Shapes> extends Wording<S> {
  result: Result;
}

export interface SetupProps<S extends Shapes> {
  components: S['components'];
  /** Every option as now chosen, `players` included. */
  options: Record<string, unknown>;
}

/** One player's part of a result. `picks` is by the options that choose for each seat. */
export interface Finisher {
  name: string;
  place: number;
  score: number;
  picks: Record<string, string>;
}

/** For the page that helps those who play with the box. The server keeps nothing for it. */
export interface RealTableProps<S extends Shapes> {
  components: S['components'];
  seats: { fewest: number; most: number };
  /** The switches that are off although these options need them. */
  switchesNeeded: (options: Record<string, unknown>) => string[];
  engine: {
    /** The first position of a new game. */
    deal(options: Record<string, unknown>): Promise<object>;
    playOn(
      position: object,
      actions: string[],
    ): Promise<{ view: S['view']; player: number | null; actions: string[] }>;
    /** The game's own `add_up`. */
    addUp(pad: object): Promise<unknown>;
    wordError(error: unknown): string;
  };
  pieces: {
    /** The set-up form's field for one option. */
    option: Snippet<
      [name: string, options: Record<string, unknown>, onchange: (value: unknown) => void]
    >;
    /** Saves a result, or enters it for the club. One `id` is one game. */
    keeping: Snippet<[id: string, players: Finisher[]]>;
    /** The results that were saved before. */
    saved: Snippet;
  };
}

export type Sound =
  'tap' | 'move' | 'card' | 'coin' | 'clash' | 'chime' | 'turn' | 'hurry' | 'win' | 'lose';

/**
 * One screen of a lesson. Without `play`, the learner reads it and presses "Next".
 * In action names here, `*` stands for any text.
 */
export interface LessonStep {
  /**
   * A message key. The text may use the markup of `RichText`, and the value `confirming`: whether
   * a step that can't be undone asks first. Aim for under 200 characters.
   */
  text: string;
  /** What the learner must play, in order. Only the next is offered, and it is passed as `hint`. */
  play?: string[];
  /** Also offered during this step, without advancing it. */
  allow?: string[];
  /** Exact actions that then play by themselves, each for whichever seat must decide. */
  reply?: string[];
  /** A CSS selector for parts of the table to outline, such as `[data-part="deck"]`. */
  spotlight?: string;
}

/**
 * Advice in a guided game, shown once: for as long as a matching action is first legal, or from the
 * event until the learner's next move.
 */
export interface LessonTip {
  text: string;
  action?: string;
  event?: string;
}

/** Plain data. Its title and summary are `<game>.lesson.<id>.title` and `.summary`. */
export interface Lesson {
  id: string;
  /** Where it starts: a whole position, or options and a seed. */
  start: { position: object } | { options: Record<string, unknown>; seed: number };
  /** Exact actions played unseen from `start`, each for whichever seat must decide. */
  prelude?: string[];
  /** The learner's seat; 0 unless given. */
  seat?: number;
  steps: LessonStep[];
  /** Makes it a guided game: this bot takes the other seats, and play goes on freely after `steps`. */
  opponent?: string;
  tips?: LessonTip[];
}

/**
 * One entry of the guide. Its texts are `<game>.guide.<id>.title` and `.body` (`RichText` markup);
 * its chapter's title is `<game>.chapter.<chapter>`. `openRule(id)` and a tooltip's `rule` lead here.
 * The search also reads `<game>.search.about.<id>` and `<game>.search.synonyms`, if they exist.
 */
export interface GuideSection<S extends Shapes> {
  id: string;
  chapter: string;
  /** An illustration or a reference table, drawn with the table's own components. */
  figure?: Component<{ components: S['components'] }>;
  /** More text for the search to match, such as the names that `figure` shows. */
  keywords?: (components: S['components']) => string[];
}

export interface GameModule<S extends Shapes = Shapes> {
  Table: Component<TableProps<S>>;
  /** Shown in a dialog when the game ends, under the shell's headline and above its buttons. */
  ScoreSheet: Component<ScoreSheetProps<S>>;
  /** Shown beside the set-up form: what the choices mean, and warnings about them. */
  SetupHelp?: Component<SetupProps<S>>;
  /** A picture in a line of text, for a row of its opening book or a thing that a line builds. */
  Sign?: Component<{ name: string }>;

  /**
   * One sentence for the log and for screen readers, or null to leave the event out. The shell
   * marks it with the colour of the event's `seat`, if it has one, and words `forfeit` itself.
   * `among` is the run of events that holds this one, so that a sentence may tell of several.
   */
  wordEvent(event: S['event'], wording: Wording<S>, among?: S['event'][]): string | null;
  /**
   * A short label for any action ("Move to the farm"), for hints, reviews and the list of choices.
   * With `now` it answers the decision in `wording.view`, so the label may name the pieces there.
   */
  wordAction(name: string, wording: Wording<S>, now?: boolean): string;
  /** A sentence for a refusal code, or null for the shell's general one. */
  wordRefusal(code: string, wording: Wording<S>): string | null;
  /** What the list of choices must say before it plays an action so explained. Empty if nothing. */
  wordWarning?(explanation: S['explanation'], wording: Wording<S>, action: string): string;
  /** The one-line reason of a hint. */
  wordReason(reason: Reason, wording: Wording<S>): string;
  /** A whole turn in words and marks. `wording.view` may be of any moment of the game. */
  sketchTurn?(turn: ToldTurn<S>, wording: Wording<S>): Sketch;

  /** A CSS colour that stands for a seat in the log and in charts, readable on a dark ground. */
  seatColor(seat: number, wording: Wording<S>): string;
  /** For a board that counts turns and not rounds: its number. Reviews then count the same way. */
  turnNumber?(view: S['view']): number;
  /** Whether an event opens a turn: the log makes it a heading, and replays step by it. */
  startsTurn(event: S['event']): boolean;
  /**
   * Whether an event turns over what was sealed, as a combat does. People who share a screen watch
   * it together, on the spectator's view.
   */
  isReveal?(event: S['event']): boolean;
  /** For a game whose first turn begins before any event: the one that heads the log. */
  openingEvent?(events: S['event'][], wording: Wording<S>): S['event'] | null;
  soundOf?(event: S['event']): Sound | null;
  /**
   * How long, in milliseconds at normal speed, the view after another seat's event stays before the
   * next. By default 700 for an event that has words, and 0 otherwise.
   */
  pauseAfter?(event: S['event']): number | undefined;

  lessons?: () => Promise<Lesson[]>;
  guide?: () => Promise<GuideSection<S>[]>;
}

/** The shapes of a game's position editor. Its engine derives the outline and the findings. */
export interface EditorShapes {
  components: unknown;
  /** `viewer` is the seat from whose chair it is entered, and `active` the one whose turn it is. */
  draft: { options: object; viewer: number; active: number };
  outline: unknown;
  finding: { code: string };
}

export interface Drafting<E extends EditorShapes> {
  components: E['components'];
  draft: E['draft'];
  /** It may be one edit behind `draft`, but is always of the same options. */
  outline: E['outline'];
}

/** The board fills its box, and scrolls inside it. */
export interface EditorProps<E extends EditorShapes> extends Drafting<E> {
  problems: E['finding'][];
  /** The finding that the user last asked to be taken to. Asking again gives a new object. */
  sought: E['finding'] | null;
  /** Edit a copy of the draft, as one step of Undo. */
  change: (edit: (draft: E['draft']) => void) => void;
  /** The fields that say whose turn it is, and whose knowledge. The game decides where they go. */
  seatFields: Snippet;
}

/** The default export of a game's `editor/index.ts`, if it has one. */
export interface EditorModule<E extends EditorShapes = EditorShapes> {
  Board: Component<EditorProps<E>>;
  seatName(seat: number, drafting: Drafting<E>): string;
  /** One sentence that names the cause and the place. */
  wordFinding(finding: E['finding'], drafting: Drafting<E>): string;
}
