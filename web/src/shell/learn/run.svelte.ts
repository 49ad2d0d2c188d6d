/** A lesson being taken, on a real table that this browser holds every seat of. */
import { api, tablePath } from '../api/client';
import type { TableAnswer, TableCreated } from '../api/types';
import { settings } from '../browser/settings';
import type { Kit } from '../catalogue/catalogue';
import { playerRange } from '../catalogue/options';
import type { Lesson, LessonStep } from '../contract';
import { t } from '../i18n/i18n.svelte';
import type { Guidance } from '../session/controls';
import { peek, Session } from '../session/session.svelte';
import { noteProgress, progressOf } from './progress';
import { advance, pointers } from './script';

async function playForAll(id: string, actions: string[] = []): Promise<void> {
  if (!actions.length) return;
  let { seq, player } = await peek(id);
  for (const action of actions) {
    const call = { body: { seq, action }, query: { seat: player } };
    ({ seq, player } = await api<TableAnswer>('POST', `${tablePath(id)}/moves`, call));
  }
}

async function setTable(kit: Kit, lesson: Lesson): Promise<string> {
  const { start, seat: learner = 0, opponent = 'human' } = lesson;
  const { options } = ('position' in start ? start.position : start) as {
    options?: { players?: number };
  };
  const seats = Array.from({ length: options?.players ?? playerRange(kit).usual }, (_, seat) =>
    seat === learner ? 'human' : opponent,
  );
  const names = seats.map((kind, seat) => {
    if (seat === learner) return settings.value.name || t('learn.learner');
    return kind === 'human' ? t('learn.rival') : null;
  });
  const body = { game: kit.name, seats, names, practice: true, ...start };
  const { id } = await api<TableCreated>('POST', '/tables', { body });
  await playForAll(id, lesson.prelude);
  return id;
}

export class LessonRun implements Guidance {
  index = $state(0);
  /** Why the other side's reply could not be played. The lesson must then start again. */
  failure = $state.raw<unknown>();
  #done = $state(0);
  #replying = $state(false);
  readonly lesson: Lesson;
  readonly session: Session;

  static async start(kit: Kit, lesson: Lesson): Promise<LessonRun> {
    const { table } = progressOf(kit.name, lesson.id);
    const open = (id: string) => Session.open(id, kit.name, lesson.seat ?? 0);
    const resumed = table && (await open(table).catch(() => undefined));
    const run = new LessonRun(lesson, resumed || (await open(await setTable(kit, lesson))));
    run.#goTo(resumed ? lesson.steps.length : 0);
    return run;
  }

  private constructor(lesson: Lesson, session: Session) {
    this.lesson = lesson;
    this.session = session;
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
    if (this.#replying) return 'busy';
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
    return Boolean(this.step && before && !before.play && !before.reply) && this.#done === 0;
  }

  permits(names: string[]): boolean {
    if (!this.step) return !this.scripted;
    return !this.#replying && advance(this.step, this.#done, names) !== null;
  }

  onplayed(names: string[]): void {
    if (!this.step) return;
    this.#done = advance(this.step, this.#done, names) ?? this.#done;
    if (this.#done === this.step.play?.length) void this.next();
  }

  back(): void {
    this.#goTo(this.index - 1);
  }

  async next(): Promise<void> {
    if (this.#replying) return;
    if (this.step?.reply) {
      this.#replying = true;
      try {
        await playForAll(this.session.answer.id, this.step.reply);
        await this.session.refresh();
      } catch (error) {
        this.failure = error;
        return;
      }
      this.#replying = false;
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
