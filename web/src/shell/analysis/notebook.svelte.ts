/** Keeps an analysis: in this browser at each change, and on the server when asked. */
import { api } from '../api/client';
import { saveFile } from '../api/download';
import type { StudySummary } from '../api/types';
import type { Analysis } from './analysis.svelte';
import { addressOf, forgetDraft, keepBookmark, keepDraft, newId, type Draft } from './drafts';

export const studyPath = (id: string) => `/studies/${encodeURIComponent(id)}`;

export class Notebook {
  title = $state('');
  saved = $state.raw<Draft['saved']>();
  changed = $state(false);
  readonly analysis: Analysis;
  #id = $state('');
  readonly #names: Draft['names'];
  /** Sent with a new study, so that asking again after a lost answer makes no second one. */
  #key = newId();
  #changes = 0;

  constructor(id: string, draft: Omit<Draft, 'at'>, analysis: Analysis) {
    [this.#id, this.#names, this.analysis] = [id, draft.names, analysis];
    [this.title, this.saved, this.changed] = [draft.study.title, draft.saved, draft.changed];
    analysis.onchange = () => {
      this.#changes++;
      this.changed = true;
      this.#keep();
    };
    this.#keep();
  }

  get address(): string {
    return addressOf(this.#id, this);
  }

  /** It opens where the board stands, unless the saved study may not have that turn. */
  get link(): string {
    const { turn, played } = this.analysis.bookmark;
    return this.changed || !turn ? this.address : `${this.address}?turn=${turn}&step=${played}`;
  }

  /** Over the study that it began as, if that is this user's and no `copy` is wanted. */
  async save(title = this.title, { copy = false } = {}): Promise<void> {
    const [study, own, changes] = [this.analysis.study(title), !copy && this.saved, this.#changes];
    const [method, path, more] =
      own && own.mine
        ? ['PUT', studyPath(own.id), { revision: own.revision }]
        : ['POST', '/studies', { key: this.#key }];
    const stored = await api<StudySummary>(method, path, { body: { study, ...more } });
    forgetDraft(this.#id);
    [this.#id, this.#key, this.title] = [stored.id, newId(), stored.title];
    this.saved = { id: stored.id, revision: stored.revision, mine: true };
    this.changed = changes !== this.#changes;
    this.#keep();
    this.mark();
  }

  download(title: string): void {
    const text = JSON.stringify(this.analysis.study(title));
    saveFile(new Blob([text], { type: 'application/json' }), `${title}.study.json`);
  }

  /** Note where the board stands. */
  mark(): void {
    keepBookmark(this.#id, this.analysis.bookmark);
  }

  #keep(): void {
    const { saved, changed, title } = this;
    keepDraft(this.#id, { study: this.analysis.study(title), names: this.#names, saved, changed });
  }
}
