import type { ChatMessage } from '../api/types';
import type { Session } from '../session/session.svelte';

/** The chat without the seats that this one has muted, or what has been removed. */
export function heard(session: Session): ChatMessage[] {
  const { muted, removed } = session.answer;
  return session.chat.filter(
    ({ seat, number }) => !muted.includes(seat) && !removed.includes(number),
  );
}

export function speaker(session: Session, message: ChatMessage): string {
  return message.name ?? session.names[message.seat];
}
