/** What this browser remembers of each table's chat: how far it has read, and what it was typing. */
import { Stored } from '../browser/stored.svelte';
import type { Session } from '../session/session.svelte';
import { heard } from './chat-lines';

interface Memory {
  read: number;
  draft: string;
}

const MOST_TABLES = 200;
const memories = new Stored<{ tables: Record<string, Memory | undefined> }>('chat', { tables: {} });

export const recall = (table: string): Memory =>
  memories.value.tables[table] ?? { read: 0, draft: '' };

export function remember(table: string, changes: Partial<Memory>): void {
  const others = Object.entries(memories.value.tables).filter(([id]) => id !== table);
  const latest = [...others.slice(1 - MOST_TABLES), [table, { ...recall(table), ...changes }]];
  memories.update({ tables: Object.fromEntries(latest) });
}

/** The online table on screen. A game's own buttons show its unread mark, and know no session. */
let onScreen = $state.raw<Session>();

/** For an effect. */
export function showChatOf(session: Session): () => void {
  onScreen = session;
  return () => {
    if (onScreen === session) onScreen = undefined;
  };
}

/** Whether `pieces.log` holds a chat too. */
export const hasChat = (): boolean => onScreen !== undefined;

export function countUnread(session = onScreen): number {
  if (!session) return 0;
  const { id, mine } = session.answer;
  const { read } = recall(id);
  return heard(session).filter(({ number, seat }) => number > read && !mine.includes(seat)).length;
}
