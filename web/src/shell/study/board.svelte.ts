/** A position that can be played on, and back, at no table. */
import { tick } from 'svelte';
import type { StudyPosition, StudyStep } from '../api/types';
import { loadKit, type Kit } from '../catalogue/catalogue';
import type { Shapes, Wording } from '../contract';
import { t } from '../i18n/i18n.svelte';
import { wordEvent, type TableEvent } from '../session/events';
import { announce } from '../ui/announcer.svelte';
import { playSound } from '../ui/sound';
import { playOn, type Position, type Sight } from './requests';

/** All that `StudyBoard` needs. */
export interface Playable {
  readonly kit: Kit;
  readonly now: StudyPosition;
  readonly wording: Wording<Shapes>;
  /** Those that led from the view before to this one. Empty after a jump. */
  readonly events: TableEvent[];
  readonly log: TableEvent[];
  readonly busy: boolean;
  readonly canUndo: boolean;
  play(actions: string[]): Promise<void>;
  undo(): Promise<void>;
  /** For a board that does not hold its position. */
  explain?(action: string): Promise<unknown>;
}

export const eventsOf = (steps: StudyStep[]) =>
  steps.flatMap((step) => step.events) as TableEvent[];

export function wordingAt(now: StudyPosition, kit: Kit, given: string[] = []): Wording<Shapes> {
  const names = Array.from(
    { length: now.players },
    (_, seat) => given[seat] || t('shell.player', { number: seat + 1 }),
  );
  return { view: now.view, components: kit.components, names, seat: now.seat };
}

/** Says and sounds what has just happened on a board. */
export function narrate({ events, kit, wording }: Playable): void {
  const sentences = events.flatMap((event) => wordEvent(event, kit.module, wording, events) ?? []);
  if (sentences.length) announce(sentences.join(' '));
  const sound = events.map((event) => kit.module.soundOf?.(event)).findLast(Boolean);
  if (sound) playSound(sound);
}

/** One line of play from a starting position. */
export class Board implements Playable {
  now: StudyPosition;
  /** All that has been played since the start. */
  steps = $state.raw<StudyStep[]>([]);
  events = $state.raw<TableEvent[]>([]);
  busy = $state(false);
  readonly kit: Kit;
  readonly wording: Wording<Shapes>;
  readonly log = $derived(eventsOf(this.steps));
  readonly #start: Position;
  #sight: Sight;
  /** How many steps there were before each gesture. */
  #gestures: number[] = [];
  #requests = 0;

  static async open(position: Position, how: Sight & { names?: string[] } = {}): Promise<Board> {
    const now = await playOn(position, [], how);
    return new Board(await loadKit(now.game), now, how, how.names);
  }

  private constructor(kit: Kit, now: StudyPosition, sight: Sight, names?: string[]) {
    this.kit = kit;
    this.now = $state.raw(now);
    this.wording = $derived(wordingAt(this.now, kit, names));
    this.#start = now.position;
    this.#sight = sight;
  }

  get canUndo(): boolean {
    return this.steps.length > 0;
  }

  /** Each action is played for whichever seat must decide. */
  async play(actions: string[]): Promise<void> {
    await this.#ask(this.now.position, actions, ({ steps }) => {
      this.#gestures.push(this.steps.length);
      this.steps = [...this.steps, ...steps];
      this.events = eventsOf(steps);
      narrate(this);
    });
  }

  undo(): Promise<void> {
    return this.backTo(this.#gestures.at(-1) ?? 0);
  }

  /** Keep only so many steps. */
  async backTo(count: number): Promise<void> {
    const actions = this.steps.slice(0, count).map((step) => step.action);
    await this.#ask(this.#start, actions, ({ steps }) => {
      this.#gestures = this.#gestures.filter((before) => before < count);
      this.steps = steps;
      this.events = [];
    });
  }

  look(sight: Sight): Promise<void> {
    this.#sight = { ...this.#sight, ...sight };
    return this.backTo(this.steps.length);
  }

  /** Of requests that overlap, only the last counts. */
  async #ask(from: Position, actions: string[], onshown: (now: StudyPosition) => void) {
    const request = ++this.#requests;
    this.busy = true;
    try {
      const now = await playOn(from, actions, this.#sight);
      if (request !== this.#requests) return;
      this.now = now;
      onshown(now);
    } finally {
      if (request === this.#requests) this.busy = false;
    }
    await tick();
  }
}
