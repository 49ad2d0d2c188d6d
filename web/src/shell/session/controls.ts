/** The functions that a game's table is handed, with their questions and their error messages. */
import { ApiError, wordError } from '../api/client';
import { settings } from '../browser/settings';
import type { ActOptions, Refusal } from '../contract';
import { hasMessage, t } from '../i18n/i18n.svelte';
import { confirm } from '../ui/overlays/confirm.svelte';
import { toast } from '../ui/overlays/toast.svelte';
import type { Session } from './session.svelte';

/** A lesson's hold on a table. */
export interface Guidance {
  /** False once the learner may play as in any game. */
  readonly scripted: boolean;
  readonly state: 'reading' | 'busy' | null;
  readonly hint: string[];
  permits(names: string[]): boolean;
  onplayed(names: string[]): void;
}

function wordRefusal(session: Session, code: string): string | null {
  return session.kit.module.wordRefusal(code, session.wording);
}

async function agrees(session: Session, names: string[], options: ActOptions): Promise<boolean> {
  const explained = names.length === 1 && session.answer.explanations?.[names[0]]?.blocks_undo;
  const final = settings.value.confirmIrreversible && Boolean(options.blocksUndo ?? explained);
  if (options.warning) {
    const text = final ? `${options.warning} ${t('table.final.title')}.` : options.warning;
    return confirm({ title: t('table.warning'), text, accept: t('table.goAhead') });
  }
  if (!final) return true;
  return confirm({
    title: t('table.final.title'),
    text: t('table.final.text'),
    accept: t('table.goAhead'),
    silence: () => settings.update({ confirmIrreversible: false }),
  });
}

export async function act(
  session: Session,
  guidance: Guidance | undefined,
  names: string[],
  options: ActOptions = {},
): Promise<boolean> {
  if (session.sending || !names.length || !session.actions.length) return false;
  if (guidance && !guidance.permits(names)) {
    toast(t('learn.notThisStep'));
    return false;
  }
  const { seq } = session.answer;
  if (!guidance?.scripted && !(await agrees(session, names, options))) return false;
  if (session.sending || seq !== session.answer.seq) return false;
  try {
    await session.move(names, () => guidance?.onplayed(names));
    return true;
  } catch (error) {
    const illegal = error instanceof ApiError && error.status === 422;
    toast((illegal && wordRefusal(session, error.code)) || wordError(error), { error: true });
    return false;
  }
}

export async function explain(session: Session, name: string): Promise<unknown> {
  const known = session.actions.length ? session.answer.explanations?.[name] : undefined;
  if (known) return known;
  const refuse = (refusal: string): Refusal => ({ legal: false, refusal, reason: '' });
  if (session.ended) return refuse('game_over');
  if (!session.actions.length) return refuse('not_your_decision');
  return session
    .request('GET', '/explain', { query: { action: name } })
    .catch((error: ApiError) => refuse(error.code));
}

export async function whyNot(
  session: Session,
  guidance: Guidance | undefined,
  name: string,
): Promise<string> {
  if (session.actions.includes(name)) {
    return guidance && !guidance.permits([name]) ? t('learn.notThisStep') : '';
  }
  const { refusal = 'not_now' } = (await explain(session, name)) as Partial<Refusal>;
  const general = hasMessage(`error.${refusal}`) ? `error.${refusal}` : 'error.not_now';
  return wordRefusal(session, refusal) ?? t(general);
}
