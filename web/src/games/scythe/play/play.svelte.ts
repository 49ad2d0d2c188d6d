/** Turns the legal actions into things to point at. It knows the actions' names, and no rules. */
import { formatList, t, type TableProps } from '$shell';
import type { Explanation, Scythe, Task, Wording } from '../model';
import { wordOutcome, wordRefusal } from '../words/outcomes';
import { fits, type Offer } from './offer';

/** Decisions whose benefit has been paid for, so that `done` throws it away. */
export const PAID_FOR = [
  'upgrade',
  'deploy',
  'build',
  'enlist',
  'resources',
  'worker',
  'peek',
  'transfer',
];

export class Play {
  readonly #props: () => TableProps<Scythe>;
  #held = $state<string | null>(null);
  #inPart = $state(false);
  #sending = false;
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

  /** The first half of a two-part pick, such as "build:mill" or "unit:mech:E4". */
  get held(): string | null {
    return this.#held !== null && this.starting(this.#held).length > 0 ? this.#held : null;
  }

  drop(): void {
    this.#held = null;
    this.#inPart = false;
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

  /** Play a gesture. `last` explains its final action, which decides what is asked first. */
  async send(actions: string[], last?: Explanation, { silent = false } = {}): Promise<boolean> {
    if (this.#sending) return false;
    this.#sending = true;
    this.attempts++;
    try {
      const warning = this.#warning(actions[actions.length - 1], last);
      const blocksUndo = !silent && Boolean(last?.blocks_undo);
      const inPart = this.partSwitch?.held && !/^(end_turn|done|objective|gift)/.test(actions[0]);
      const played = await this.table.act(inPart ? ['partial', ...actions] : actions, {
        blocksUndo,
        warning,
      });
      if (played) this.gestures++;
      if (played) this.drop();
      return played;
    } finally {
      this.#sending = false;
    }
  }

  #warning(action: string, explanation?: Explanation): string | undefined {
    const { unused = [], effects = [] } = explanation ?? {};
    if (effects.includes('sixth_star')) return t('scythe.warning.sixthStar');
    if (unused.length > 0) {
      const left = formatList(unused.map((part) => t(`scythe.warning.left.${part}`)));
      return t('scythe.warning.unused', { left });
    }
    if (effects.includes('forgoes_actions')) return t('scythe.warning.forgoes');
    if (action === 'done' && PAID_FOR.includes(this.task?.kind ?? ''))
      return t('scythe.warning.paid');
  }

  /** One action. With `silent`, its control already says that it cannot be undone. */
  offer(action: string, { silent = false } = {}): Offer | null {
    const { actions, explanations } = this.table;
    if (!actions.includes(action)) return null;
    return {
      key: action,
      hinted: this.hints(action),
      press: () => void this.send([action], explanations[action], { silent }),
    };
  }

  /** An action of a section. While the section is still to be picked, one press plays both. */
  offerIn(section: string, action: string): Offer | null {
    if (!this.#choosingSection) {
      return this.#section === section ? this.offer(action) : null;
    }
    const pair = [`section:${section}`, action];
    const then = this.#explainIn(section, action);
    const { actions, explanations } = this.table;
    const inLesson = actions.length < Object.keys(explanations).length;
    if (!then?.legal || (inLesson && !this.hints(...pair))) return null;
    return {
      key: action === 'bottom' ? `bottom:${section}` : action,
      hinted: this.table.hint.length > 1 && this.hints(...pair),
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

  /** Something to pick up and then put somewhere. With `atOnce`, a lone place is not asked for. */
  hold(prefix: string, { atOnce = false } = {}): Offer | null {
    const completions = this.starting(prefix);
    if (completions.length === 0) return null;
    if (atOnce && completions.length === 1) return this.offer(completions[0]);
    const held = this.held === prefix;
    return {
      key: prefix,
      held,
      hinted: !held && completions.some((action) => this.hints(action)),
      press: () => (this.#held = held ? null : prefix),
    };
  }

  /** A place for what is held, if that is of the given family. */
  put(family: string, place: string): Offer | null {
    return this.held?.startsWith(`${family}:`) ? this.offer(`${this.held}:${place}`) : null;
  }

  /** What an action would do, or why it cannot be played. Empty while another seat decides. */
  async outcome(action: string): Promise<string> {
    if (!this.task) return '';
    const { actions, explanations, whyNot } = this.table;
    return actions.includes(action) ? wordOutcome(explanations[action]) : whyNot(action);
  }

  async outcomeIn(section: string, action: string): Promise<string> {
    if (this.task?.kind !== 'turn') return '';
    if (!this.#choosingSection) {
      return this.#section === section
        ? this.outcome(action)
        : (wordRefusal('other_section') ?? '');
    }
    const then = this.#explainIn(section, action);
    return then ? wordOutcome(then) : this.outcome(`section:${section}`);
  }
}
