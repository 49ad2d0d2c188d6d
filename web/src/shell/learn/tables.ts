/** The real table under a lesson, of which this browser holds every seat. */
import { api, tablePath } from '../api/client';
import { ANSWER_TIME, isRefusal, resending } from '../api/resend';
import type { TableAnswer, TableCreated } from '../api/types';
import { settings } from '../browser/settings';
import type { Kit } from '../catalogue/catalogue';
import { playerRange } from '../catalogue/options';
import type { Lesson } from '../contract';
import { t } from '../i18n/i18n.svelte';
import { Session } from '../session/session.svelte';

/**
 * Play the actions that follow step `from`, each for whichever seat must decide. The table's `seq`
 * says how many have landed, so after any failure it can simply be called again.
 */
export async function playForAll(id: string, from: number, actions: string[]): Promise<void> {
  const ask = (method: string, path: string, call = {}) =>
    resending(() =>
      api<TableAnswer>(method, tablePath(id) + path, { ...call, timeout: ANSWER_TIME }),
    );
  let table: TableAnswer | null = null;
  while (!table || table.seq - from < actions.length) {
    if (table) {
      const body: object = { seq: table.seq, action: actions[table.seq - from] };
      table = await ask('POST', '/moves', { body, query: { seat: table.player } });
    } else table = await ask('GET', '');
  }
}

const sit = (kit: Kit, lesson: Lesson, id: string) =>
  Session.open(id, kit.name, lesson.seat ?? 0, true);

/** Undefined only if the table is gone: a lost answer must not throw a guided game away. */
export async function reopenTable(kit: Kit, lesson: Lesson, id: string) {
  try {
    return await sit(kit, lesson, id);
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

export async function setTable(kit: Kit, lesson: Lesson): Promise<Session> {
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
  if (lesson.prelude) await playForAll(id, 0, lesson.prelude);
  return sit(kit, lesson, id);
}
