import { api } from '../api/client';
import type { ChatMessage } from '../api/types';
import { t } from '../i18n/i18n.svelte';
import type { Session } from '../session/session.svelte';
import { confirm } from '../ui/overlays/confirm.svelte';
import { toast } from '../ui/overlays/toast.svelte';

const QUOTED = 120;

function surely(topic: 'report' | 'remove', { text }: ChatMessage): Promise<boolean> {
  const letters = [...text];
  const quote = letters.length > QUOTED ? `${letters.slice(0, QUOTED).join('')}…` : text;
  return confirm({
    title: t(`office.message.${topic}Title`),
    text: t(`office.message.${topic}Text`, { quote }),
    accept: t(`office.message.${topic}`),
    danger: true,
  });
}

export async function reportMessage(session: Session, message: ChatMessage): Promise<void> {
  if (!(await surely('report', message))) return;
  await session.request('POST', `/chat/${message.number}/report`);
  toast(t('office.message.reported'));
}

export async function removeMessage(table: string, message: ChatMessage): Promise<void> {
  if (await surely('remove', message))
    await api('DELETE', `/office/messages/${table}/${message.number}`);
}
