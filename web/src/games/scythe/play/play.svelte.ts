/** Turns the legal actions into things to point at. It knows the actions' names, and no rules. */
import type { TableProps } from '$shell';
import type { Explanation, Scythe, Task, Wording } from '../model';
import { wordOutcome, wordRefusal } from '../words/outcomes';
import { wordEndings, wordWaste } from '../words/warnings';
import { fits, type Offer } from './offer';
import { isScripted } from './scripted';
import { waysOnward, type Way } from './ways';

/** A step that cannot be undone bears a lock. Only one into an ambush or a combat also asks. */
const isGrave = ({ effects = [] }: Explanation) =>
  effects.includes('trap') || effects.includes('combat');

export class Play {
  readonly #props: () => TableProps<Scythe>;
  #held = $state<string | null>(null);
  #inPart = $state(false);
  /** Whether what is held goes to its place as many times as it can. */
  #inBulk = $state(false);
  #sending = false;
  /** The ending that the player has accepted, and in which round: it is not asked about again. */
  #accepted = '';
  readonly #onward = $derived.by(() =>
    this.takesShortcuts ? waysOnward(this.task?.kind, this.table.explanations) : {},
  );
  /** Whether a press on a territory pays one resource, not all that it can. */
  paysSingly = $state(false);
  /** How many gestures have been played. */
  gestures = $state(0);
  /** How many have been begun. It grows before their events arrive. */
  attempts = $state(0);

  constructor(props: () => TableProps<Scythe>) {
    this.#props = props;
  }

  get table(): TableProps<Scythe> {
    return this.#props();
  }

  get wording(): Wording {
    const { view, components, names, seat } = this.table;
    return { view, components, names, seat };
  }

  /** The decision being asked, if it is this seat's. */
  get task(): Task | undefined {
    const { view, seat, player, readOnly } = this.table;
    return !readOnly && seat !== null && seat === player ? view.tasks.at(-1) : undefined;
  }

  /** Whether an action of the mat is being chosen, so that those not on offer are dimmed. */
  get choosingAction(): boolean {
    return this.task?.kind === 'turn' && this.table.actions.length > 0;
  }

  /** Whether a section must be picked although nothing in any of them can be paid for. */
  get mustPass(): boolean {
    const { explanations } = this.table;
    const inSections = Object.values(explanations).flatMap(({ then }) => Object.values(then ?? {}));
    return inSections.length > 0 && !inSections.some(({ legal }) => legal);
  }

  /** A lesson narrows the actions. */
  get #inLesson(): boolean {
    return isScripted(this.table);
  }

  get takesShortcuts(): boolean {
    return this.table.actions.length > 0 && !this.#inLesson && !this.partSwitch?.held;
  }

  /** How an action can be played now, if it can. */
  wayTo(action: string): Way | undefined {
    const { actions, explanations } = this.table;
    if (!actions.includes(action)) return this.#onward[action];
    return { lead: [], explanation: explanations[action] };
  }

  /** The first half of a two-part pick, such as "build:mill" or "unit:mech:E4". */
  get held(): string | null {
    const held = this.#held;
    return held !== null && (this.starting(held).length > 0 || held in this.#onward) ? held : null;
  }

  drop(): void {
    this.#held = null;
    this.#inPart = this.#inBulk = false;
  }

  /** A switch: while it is on, `partial` goes before the next action. */
  get partSwitch(): Offer | null {
    if (!this.table.actions.includes('partial')) return null;
    const press = () => (this.#inPart = !this.#inPart);
    const hinted =
      this.table.hint.length > 0 && (this.table.hint[0] === 'partial') !== this.#inPart;
    return { key: 'partial', held: this.#inPart, hinted, press };
  }

  /** The legal actions that are `prefix`, or go on from it. */
  starting(prefix: string): string[] {
    return this.table.actions.filter((name) => name === prefix || name.startsWith(`${prefix}:`));
  }

  /** Whether a hint or a lesson points at these actions, as far as it goes. */
  hints(...actions: string[]): boolean {
    const whole = this.table.hint;
    // `partial` is a switch: once it is on, the hint goes on to what it applies to.
    const hint = this.#inPart ? whole.slice(whole[0] === 'partial' ? 1 : whole.length) : whole;
    return (
      hint.length > 0 && actions.slice(0, hint.length).every((name, at) => fits(name, hint[at]))
    );
  }

  /**
   * Play a gesture. `last` explains its final action, which decides what is asked first.
   * With `unseen`, no control has shown the player whether it can be undone.
   */
  async send(actions: string[], last?: Explanation, { unseen = false } = {}): Promise<boolean> {
    if (this.#sending) return false;
    this.#sending = true;
    this.attempts++;
    try {
      const ending = wordEndings(last, this.wording);
      const accepted = `${this.table.view.round} ${ending}`;
      const isNews = accepted !== this.#accepted || last?.endings?.[0].by === 'star';
      const waste = wordWaste(actions[actions.length - 1], last, this.task?.kind);
      const warning = [isNews && ending, waste].filter(Boolean).join(' ') || undefined;
      const blocksUndo = Boolean(last?.blocks_undo && (unseen || warning || isGrave(last)));
      const inPart = this.partSwitch?.held && !/^(end_turn|done|objective|gift)/.test(actions[0]);
      const played = await this.table.act(inPart ? ['partial', ...actions] : actions, {
        blocksUndo,
        warning,
      });
      if (!played) return false;
      this.gestures++;
      if (ending) this.#accepted = accepted;
      // A piece that was picked before it was paid for stays in hand.
      if (!/^(pay|discard):/.test(actions[0])) this.drop();
      return true;
    } finally {
      this.#sending = false;
    }
  }

  /** Play actions one by one, each with its own warnings, for as long as they are legal. */
  async sendEach(actions: string[]): Promise<void> {
    for (const [index, action] of actions.entries()) {
      if (!this.table.actions.includes(action)) return;
      const explanation = this.table.explanations[action];
      if (!(await this.send([action], explanation, { unseen: index > 0 }))) return;
    }
  }

  /** One legal action, played up to so many times by one press. */
  offer(action: string, times = 1): Offer | null {
    const { actions, explanations } = this.table;
    if (!actions.includes(action)) return null;
    return {
      key: action,
      hinted: this.hints(action),
      final: explanations[action]?.blocks_undo,
      press: () => void this.sendEach(Array(times).fill(action)),
    };
  }

  /** An action that is not legal yet, with those that lead to it. */
  offerOnward(action: string): Offer | null {
    const way = this.#onward[action];
    if (!way) return null;
    return {
      key: action,
      shortcut: true,
      hinted: false,
      final: way.explanation.blocks_undo,
      press: () => void this.send([...way.lead, action], way.explanation),
    };
  }

  /** How many times in a row a press should play an action: as a hint says, or else `most`. */
  timesOf(action: string, most: number): number {
    if (this.#inLesson) return 1;
    const other = [...this.table.hint, ''].findIndex((name) => name !== action);
    return Math.min(other || most, most);
  }

  /** An action of a section. While the section is still to be picked, one press plays both. */
  offerIn(section: string, action: string): Offer | null {
    if (!this.#choosingSection) {
      return this.#section === section ? (this.offer(action) ?? this.offerOnward(action)) : null;
    }
    const pair = [`section:${section}`, action];
    const then = this.#explainIn(section, action);
    if (!then?.legal || (this.#inLesson && !this.hints(...pair))) return null;
    return {
      key: action === 'bottom' ? `bottom:${section}` : action,
      hinted: this.table.hint.length > 1 && this.hints(...pair),
      final: then.blocks_undo,
      press: () => void this.send(pair, then),
    };
  }

  get #choosingSection(): boolean {
    return this.task?.kind === 'turn' && this.task.detail === 'section';
  }

  get #section(): string | null {
    const { view } = this.table;
    return view.seats[view.turn.seat].section;
  }

  #explainIn(section: string, action: string): Explanation | undefined {
    const { actions, explanations } = this.table;
    const name = `section:${section}`;
    return actions.includes(name) ? explanations[name]?.then?.[action] : undefined;
  }

  /**
   * Something to pick up and then put somewhere. With `atOnce`, a lone place is not asked for.
   * With `inBulk` it stands for all that the decision has left to place.
   */
  hold(prefix: string, { atOnce = false, inBulk = false } = {}): Offer | null {
    const completions = this.starting(prefix);
    if (completions.length === 0 && !(prefix in this.#onward)) return null;
    const key = inBulk ? `bulk:${prefix}` : prefix;
    if (atOnce && completions.length === 1) {
      const offer = this.offer(completions[0], inBulk ? this.task?.amount : 1);
      return offer && inBulk ? { ...offer, key, hinted: false } : offer;
    }
    const held = this.held === prefix && this.#inBulk === inBulk;
    return {
      key,
      held,
      shortcut: completions.length === 0,
      hinted: !inBulk && this.held !== prefix && completions.some((action) => this.hints(action)),
      press: () => ([this.#held, this.#inBulk] = [held ? null : prefix, inBulk]),
    };
  }

  /** How many of what is held go to the place that is picked. */
  get bulk(): number {
    return (this.held && this.#inBulk && this.task?.amount) || 1;
  }

  /**
   * A piece that still lies on a mat, such as "build:mill". If its bottom action is next, picking
   * it takes that action too.
   */
  holdPiece(prefix: string, stored: boolean): Offer | null {
    const { view, components } = this.table;
    const way = stored && this.takesShortcuts ? this.wayTo('bottom') : undefined;
    const isNext = components.mats
      .find(({ id }) => id === view.seats[view.turn.seat].mat)
      ?.columns.some(({ top, bottom }) => top === this.#section && prefix.startsWith(bottom));
    if (!way || !isNext || way.explanation.effects?.includes('forgoes_actions'))
      return this.hold(prefix);
    const press = async () => {
      if (await this.send([...way.lead, 'bottom'], way.explanation)) this.#held = prefix;
    };
    return {
      key: prefix,
      shortcut: true,
      hinted: false,
      final: way.explanation.blocks_undo,
      press,
    };
  }

  /** A place for what is held, if that is of the given family. */
  put(family: string, place: string): Offer | null {
    return this.held?.startsWith(`${family}:`) ? this.offer(`${this.held}:${place}`) : null;
  }

  /** What an action would do, or why it cannot be played. Empty while another seat decides. */
  async outcome(action: string): Promise<string> {
    if (!this.task) return '';
    const way = this.wayTo(action);
    return way ? wordOutcome(way.explanation, this.wording) : this.table.whyNot(action);
  }

  async outcomeIn(section: string, action: string): Promise<string> {
    if (this.task?.kind !== 'turn' && !this.offerIn(section, action)) return '';
    if (!this.#choosingSection) {
      return this.#section === section
        ? this.outcome(action)
        : (wordRefusal('other_section') ?? '');
    }
    const then = this.#explainIn(section, action);
    return then ? wordOutcome(then, this.wording) : this.outcome(`section:${section}`);
  }
}
