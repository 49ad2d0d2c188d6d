/** A lesson being taken. */
import { resending } from '../api/resend';
import type { Kit } from '../catalogue/catalogue';
import type { Lesson, LessonStep } from '../contract';
import type { Guidance } from '../session/controls';
import type { Session } from '../session/session.svelte';
import { noteProgress, progressOf } from './progress';
import { advance, pointers } from './script';
import { playForAll, reopenTable, setTable } from './tables';

export class LessonRun implements Guidance {
  index = $state(0);
  /** Why the other side's reply could not be played. `next` tries again. */
  failure = $state.raw<unknown>();
  /** How many moves the learner has made. */
  moves = $state(0);
  #done = $state(0);
  /** The step after which the other side's reply begins, while that is being played. */
  #replyFrom = $state<number | null>(null);
  readonly lesson: Lesson;
  readonly session: Session;

  static async start(kit: Kit, lesson: Lesson): Promise<LessonRun> {
    const { table } = progressOf(kit.name, lesson.id);
    const resumed = table && (await reopenTable(kit, lesson, table));
    const run = new LessonRun(lesson, resumed || (await setTable(kit, lesson)));
    run.#goTo(resumed ? lesson.steps.length : 0);
    return run;
  }

  private constructor(lesson: Lesson, session: Session) {
    this.lesson = lesson;
    this.session = session;
  }

  get #replying(): boolean {
    return this.#replyFrom !== null;
  }

  get step(): LessonStep | undefined {
    return this.lesson.steps[this.index];
  }

  get scripted(): boolean {
    return Boolean(this.step) || !this.lesson.opponent;
  }

  get finished(): boolean {
    return !this.step && (this.scripted || this.session.ended);
  }

  /** Whether starting again would throw something away. */
  get underWay(): boolean {
    return !this.finished && (this.index > 0 || this.#done > 0);
  }

  get state(): 'reading' | 'busy' | null {
    if (this.#replying) return this.failure ? 'reading' : 'busy';
    return this.scripted && !this.step?.play?.length ? 'reading' : null;
  }

  get hint(): string[] {
    return this.step && !this.#replying
      ? pointers(this.step, this.#done, this.session.actions)
      : [];
  }

  /** Reading can be gone over again, as far back as the last thing played. */
  get canGoBack(): boolean {
    const before = this.lesson.steps[this.index - 1];
    const read = Boolean(this.step && before && !before.play && !before.reply);
    return read && this.#done === 0 && !this.#replying;
  }

  permits(names: string[]): boolean {
    if (!this.step) return !this.scripted;
    return !this.#replying && advance(this.step, this.#done, names) !== null;
  }

  onplayed(names: string[]): void {
    this.moves++;
    if (!this.step) return;
    this.#done = advance(this.step, this.#done, names) ?? this.#done;
    if (this.#done === this.step.play?.length) void this.next();
  }

  back(): void {
    this.#goTo(this.index - 1);
  }

  async next(): Promise<void> {
    if (this.#replying && !this.failure) return;
    const { session } = this;
    if (this.step?.reply) {
      const from = (this.#replyFrom ??= session.answer.seq);
      this.failure = undefined;
      try {
        await playForAll(session.answer.id, from, this.step.reply);
        await resending(() => session.refresh());
      } catch (error) {
        this.failure = error;
        return;
      }
      this.#replyFrom = null;
    }
    this.#goTo(this.index + 1);
  }

  #goTo(index: number): void {
    this.index = index;
    this.#done = 0;
    const { game, id } = this.session.answer;
    if (!this.scripted) noteProgress(game, this.lesson.id, { table: id });
  }
}
