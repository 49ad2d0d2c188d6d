/** A draft being edited: its history, its copy in the browser, and what the server makes of it. */
import { api, ApiError } from '../api/client';
import { isRefusal, resending } from '../api/resend';
import type { CheckedDraft } from '../api/types';
import { Stored } from '../browser/stored.svelte';
import { loadKit, type Kit } from '../catalogue/catalogue';
import { takePosition } from '../catalogue/editing';
import type { Drafting, EditorModule, EditorShapes } from '../contract';
import { t } from '../i18n/i18n.svelte';
import { toast } from '../ui/overlays/toast.svelte';

export type Draft = EditorShapes['draft'];
export type Finding = EditorShapes['finding'];
interface Checked extends Pick<CheckedDraft, 'outline' | 'position'> {
  draft: Draft;
  problems: Finding[];
  notes: Finding[];
}

const STEPS_KEPT = 500;
const modules = import.meta.glob<EditorModule>('../../games/*/editor/index.ts', {
  import: 'default',
});
const loaderOf = (game: string) => modules[`../../games/${game}/editor/index.ts`];
const drafts = new Stored<Record<string, Draft | undefined>>('drafts', {});

export const hasEditor = (game: string) => Boolean(loaderOf(game));

const ask = (route: string, body: object) => api<Checked>('POST', `/editor/${route}`, { body });
const check = (game: string, draft: Draft) =>
  ask('check', { game, draft, seed: Math.floor(Math.random() * 2 ** 32) });

/** A draft that this server cannot read must not lock its owner out. */
async function reopen(game: string): Promise<Checked | null> {
  const draft = drafts.value[game];
  try {
    return draft ? await check(game, draft) : null;
  } catch (error) {
    if (!(error instanceof ApiError && [413, 422].includes(error.status))) throw error;
    toast(t('study.editor.unreadable'));
    return null;
  }
}

export class Desk {
  /** Until the server has answered, all but its `draft` is of the step before. */
  now: Checked;
  past = $state.raw<Checked[]>([]);
  future = $state.raw<Checked[]>([]);
  /** Why the draft could not be checked. */
  failure = $state.raw<unknown>(null);
  #answered = $state.raw<Draft | null>(null);
  #checking: Promise<void> | null = null;

  private constructor(
    readonly kit: Kit,
    readonly module: EditorModule,
    first: Checked,
    /** Whether nothing had been entered before. */
    readonly isNew: boolean,
  ) {
    this.now = $state.raw(first);
    this.#answered = first.draft;
  }

  static async open(game: string): Promise<Desk> {
    const handed = takePosition();
    const kit = await loadKit(game);
    if (!hasEditor(game)) throw new ApiError(404, 'no_page');
    const [module, kept, brought] = await Promise.all([
      loaderOf(game)(),
      reopen(game),
      handed && ask('from-position', handed),
    ]);
    const first = kept ?? brought ?? (await ask('new', { game }));
    const desk = new Desk(kit, module, first, !kept && !brought);
    if (brought && kept) desk.#step(brought);
    else if (brought) desk.#show(brought);
    return desk;
  }

  get drafting(): Drafting<EditorShapes> {
    return { components: this.kit.components, draft: this.now.draft, outline: this.now.outline };
  }

  get isChecked(): boolean {
    return this.#answered === this.now.draft;
  }

  change = (edit: (draft: Draft) => void): void => {
    const draft = structuredClone(this.now.draft);
    edit(draft);
    if (JSON.stringify(draft) !== JSON.stringify(this.now.draft))
      this.#step({ ...this.now, draft });
  };

  async setUp(options: object, keep: boolean): Promise<void> {
    const keeping = keep ? this.now.draft : null;
    this.#step(await ask('new', { game: this.kit.name, options, keeping }));
  }

  undo = (): void => {
    const last = this.past.at(-1);
    if (!last) return;
    [this.past, this.future] = [this.past.slice(0, -1), [...this.future, this.now]];
    this.#show(last);
  };

  redo = (): void => {
    const next = this.future.at(-1);
    if (!next) return;
    [this.past, this.future] = [[...this.past, this.now], this.future.slice(0, -1)];
    this.#show(next);
  };

  /** Resolves once the present draft has been checked, or could not be. One request is out at a time. */
  settle(): Promise<void> {
    return (this.#checking ??= this.#catchUp().finally(() => (this.#checking = null)));
  }

  #step(next: Checked): void {
    [this.past, this.future] = [[...this.past.slice(1 - STEPS_KEPT), this.now], []];
    this.#show(next);
  }

  #show(shown: Checked): void {
    this.now = shown;
    drafts.update({ [this.kit.name]: shown.draft });
    void this.settle();
  }

  async #catchUp(): Promise<void> {
    while (!this.isChecked) {
      const { draft } = this.now;
      try {
        const answer = await resending(
          () => check(this.kit.name, draft),
          () => (this.failure = new ApiError(0, 'offline')),
        );
        if (answer && draft === this.now.draft) this.#take({ ...answer, draft });
      } catch (error) {
        this.failure = error;
        if (draft === this.now.draft || !isRefusal(error)) return;
      }
    }
    this.failure = null;
  }

  /** What the last edit brought about comes first. */
  #take(answer: Checked): void {
    const known = this.now.problems.map((problem) => JSON.stringify(problem));
    const age = (problem: Finding) => known.indexOf(JSON.stringify(problem));
    this.now = { ...answer, problems: answer.problems.toSorted((a, b) => age(a) - age(b)) };
    this.#answered = answer.draft;
  }
}
