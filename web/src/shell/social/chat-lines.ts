import type { ChatMessage } from '../api/types';
import { t } from '../i18n/i18n.svelte';
import type { Session } from '../session/session.svelte';

/** In place of a seat: the organiser of the table's event. */
const ORGANISER = -1;

/** The chat without the seats that this one has muted, or what has been removed. */
export function heard(session: Session): ChatMessage[] {
  const { muted, removed } = session.answer;
  return session.chat.filter(
    ({ seat, number }) => !muted.includes(seat) && !removed.includes(number),
  );
}

export function speaker(session: Session, message: ChatMessage): string {
  if (message.seat === ORGANISER) {
    return t('events.speaker', { name: message.name ?? t('account.formerMember') });
  }
  return message.name ?? session.names[message.seat];
}
