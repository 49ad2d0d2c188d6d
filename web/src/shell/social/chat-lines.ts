import type { ChatMessage } from '../api/types';
import type { Session } from '../session/session.svelte';

/** The chat without the seats that this one has muted. */
export function heard(session: Session): ChatMessage[] {
  return session.chat.filter(({ seat }) => !session.answer.muted.includes(seat));
}

export function speaker(session: Session, message: ChatMessage): string {
  return message.name ?? session.names[message.seat];
}
