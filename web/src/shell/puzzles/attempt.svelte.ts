/** An attempt at a puzzle. The page keeps only its own actions; the server answers them. */
import { tick } from 'svelte';
import { api, ApiError } from '../api/client';
import type { PuzzleBoard, PuzzleHelp, PuzzleVerdict, StudyPosition } from '../api/types';
import { Stored } from '../browser/stored.svelte';
import { loadKit, type Kit } from '../catalogue/catalogue';
import type { Shapes, Wording } from '../contract';
import { t } from '../i18n/i18n.svelte';
import type { TableEvent } from '../session/events';
import { eventsOf, narrate, wordingAt, type Playable } from '../study/board.svelte';

const playTo = (path: string, actions: string[]) =>
  api<PuzzleBoard>('POST', `${path}/play`, { body: { actions } });

/** The latest attempt while it has no verdict, so that a reload goes on with it. */
const unfinished = new Stored('attempt', {
  path: '',
  line: [] as string[],
  gestures: [] as number[],
});

/** Sentences are in the third person, so a bare "You" would read "You wins". */
const namesAt = ({ players, seat }: StudyPosition) =>
  Array.from({ length: players }, (_, one) =>
    one === seat ? t('study.puzzles.solver', { number: seat + 1 }) : '',
  );

export class Attempt implements Playable {
  now: StudyPosition;
  verdict = $state.raw<PuzzleVerdict | null>(null);
  line = $state.raw<string[]>([]);
  events = $state.raw<TableEvent[]>([]);
  help = $state.raw<PuzzleHelp | null>(null);
  helpExtent = $state<'hint' | 'solution' | null>(null);
  busy = $state(false);
  readonly kit: Kit;
  readonly wording: Wording<Shapes>;
  readonly log: TableEvent[];
  readonly #path: string;
  /** How long the line was before each gesture. */
  #gestures: number[] = [];
  #requests = 0;

  static async open(game: string, id: string): Promise<Attempt> {
    const path = `/puzzles/${encodeURIComponent(game)}/${encodeURIComponent(id)}`;
    const [kit, { board }] = await Promise.all([loadKit(game), playTo(path, [])]);
    const attempt = new Attempt(kit, path, board);
    if (unfinished.value.path === path) await attempt.#resume();
    return attempt;
  }

  private constructor(kit: Kit, path: string, now: StudyPosition) {
    this.kit = kit;
    this.#path = path;
    this.now = $state.raw(now);
    this.wording = $derived(wordingAt(this.now, kit, namesAt(this.now)));
    this.log = $derived(eventsOf(this.now.steps));
  }

  get canUndo(): boolean {
    return this.line.length > 0;
  }

  /** What the help says to do next, for as long as the line has followed it. */
  get advised(): string[] {
    const actions = this.help?.actions ?? [];
    const hasFollowed = this.line.every((action, index) => action === actions[index]);
    return hasFollowed && !this.verdict ? actions.slice(this.line.length) : [];
  }

  play(actions: string[]): Promise<void> {
    const [before, steps] = [this.line.length, this.now.steps.length];
    return this.#goTo([...this.line, ...actions], () => {
      this.#gestures.push(before);
      this.events = eventsOf(this.now.steps.slice(steps));
      narrate(this);
    });
  }

  undo(): Promise<void> {
    return this.backTo(this.#gestures.at(-1) ?? 0);
  }

  backTo(length: number): Promise<void> {
    return this.#goTo(this.line.slice(0, length), () => {
      this.#gestures = this.#gestures.filter((before) => before < length);
      this.events = [];
    });
  }

  explain(action: string): Promise<unknown> {
    return api('POST', `${this.#path}/explain`, { body: { actions: this.line, action } });
  }

  /** Goes back to the start, unless the line has followed the hint so far. */
  async askFor(extent: 'hint' | 'solution'): Promise<void> {
    this.help = await api<PuzzleHelp>('POST', `${this.#path}/help`, { body: { extent } });
    this.helpExtent = extent;
    if (extent === 'solution' || !this.advised.length) await this.backTo(0);
  }

  async #resume(): Promise<void> {
    const { line, gestures } = unfinished.value;
    try {
      await this.#goTo(line, () => (this.#gestures = [...gestures]));
    } catch (error) {
      // A newer server may answer otherwise, and so refuse the line: the puzzle then starts again.
      if (!(error instanceof ApiError && error.status === 422)) throw error;
    }
  }

  /** Of requests that overlap, only the last counts. */
  async #goTo(line: string[], onshown: () => void): Promise<void> {
    const request = ++this.#requests;
    this.busy = true;
    try {
      const { board, verdict } = await playTo(this.#path, line);
      if (request !== this.#requests) return;
      [this.now, this.verdict, this.line] = [board, verdict, line];
      onshown();
      const path = verdict || !line.length ? '' : this.#path;
      unfinished.update({ path, line, gestures: [...this.#gestures] });
    } finally {
      if (request === this.#requests) this.busy = false;
    }
    await tick();
  }
}
