/** Where an analysis comes from: a position, a finished game, a file or a saved study. */
import { api, ApiError, tablePath } from '../api/client';
import type { GameLine, SavedStudy, Study } from '../api/types';
import { navigate, queryValue } from '../browser/router.svelte';
import { listGames, titleOf } from '../catalogue/catalogue';
import { seatNames } from '../catalogue/names';
import { t } from '../i18n/i18n.svelte';
import { formatDate } from '../i18n/time';
import { peek } from '../session/session.svelte';
import { takeHandover, type Handover } from '../study/handover';
import type { Position } from '../study/requests';
import { Analysis } from './analysis.svelte';
import {
  bookmarkOf,
  draftOf,
  forgetDraft,
  keepDraft,
  newId,
  type Bookmark,
  type Draft,
} from './drafts';
import { Notebook, studyPath } from './notebook.svelte';
import { endOf, mainLineFrom, stepOn } from './tree.svelte';

const MOST_BYTES = 256 << 10;

async function studyOf(position: Position): Promise<Study> {
  const game = titleOf(await listGames(), String(position.game));
  const title = t('study.analysis.untitled', { game, date: formatDate(Date.now() / 1000) });
  return { format: 'warcourt-study', version: 1, title, position };
}

/** The place that a shared link names. */
function linkedPlace(): Bookmark | undefined {
  const [turn, played] = ['turn', 'step'].map((name) => Math.trunc(Number(queryValue(name))) || 0);
  return turn > 0 ? { turn, played, open: false } : undefined;
}

async function resume(id: string, draft: Omit<Draft, 'at'>): Promise<Notebook> {
  const place = (draft.changed ? undefined : linkedPlace()) ?? bookmarkOf(id);
  return new Notebook(id, draft, await Analysis.open(draft.study, draft.names, place));
}

async function fromHandover({
  position,
  names,
  actions,
  guessed,
  viewer,
}: Handover): Promise<Notebook> {
  const study = { ...(await studyOf(position)), guessed, viewer };
  const analysis = await Analysis.open(study, names);
  if (actions?.length) await analysis.play(actions);
  return new Notebook(newId(), { study, names, changed: guessed ?? false }, analysis);
}

/** Earlier work on the same game is taken up again. */
async function fromGame(table: string, step: number): Promise<Notebook> {
  const [line, { seats }] = await Promise.all([
    api<GameLine>('GET', `${tablePath(table)}/line`, { query: { step } }),
    peek(table),
  ]);
  const turns = line.turns.map((actions, index) => ({ after: index ? index - 1 : null, actions }));
  const study = { ...(await studyOf(line.position)), turns };
  const id = `${table}-${step - line.played}`;
  const draft = draftOf(id) ?? { study, names: seatNames(seats), changed: false };
  const analysis = await Analysis.open(draft.study, draft.names);
  const played = line.turns.flat().slice(0, line.played);
  const onMainLine = mainLineFrom(analysis.root).flatMap((turn) => turn.actions);
  if (played.every((action, index) => action === onMainLine[index])) {
    await analysis.goTo(played.reduce(stepOn, endOf(analysis.root)));
  } else {
    await analysis.play(played);
  }
  return new Notebook(id, draft, analysis);
}

async function fromShelf(id: string): Promise<Notebook> {
  const local = draftOf(id);
  let stored: SavedStudy;
  try {
    stored = await api<SavedStudy>('GET', studyPath(id));
  } catch (error) {
    // Changes that were made here outlive the study.
    const isGone = error instanceof ApiError && error.code === 'no_study';
    if (isGone && local?.changed) return resume(id, { ...local, saved: undefined });
    throw error;
  }
  const { study, title, revision, mine } = stored;
  if (!local?.changed || !local.saved) {
    return resume(id, {
      study,
      names: local?.names,
      saved: { id, revision, mine },
      changed: false,
    });
  }
  return resume(id, {
    ...local,
    study: { ...local.study, title },
    saved: { ...local.saved, mine },
  });
}

export async function openNotebook([kind, id = '-']: string[]): Promise<Notebook> {
  if (kind === 'game') return fromGame(id, Number(queryValue('step')) || 0);
  if (kind === 'saved') return fromShelf(id);
  const handover = kind === 'new' && takeHandover();
  if (handover) return fromHandover(handover);
  const draft = draftOf(id);
  if (!draft) throw new ApiError(404, 'no_draft');
  return resume(id, draft);
}

export async function openFile(file: File): Promise<void> {
  if (file.size > MOST_BYTES) throw new ApiError(413, 'study_too_large');
  const study = await api<Study>('POST', '/studies/file', { body: file });
  const id = newId();
  keepDraft(id, { study, changed: false });
  navigate(`/analysis/draft/${id}`);
}

export function discardChanges(id: string): void {
  forgetDraft(id);
  navigate(`/analysis/saved/${id}`, { replace: true });
}
