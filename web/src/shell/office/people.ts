import { api } from '../api/client';
import type { PersonInfo } from '../api/types';
import { t } from '../i18n/i18n.svelte';
import { confirm } from '../ui/overlays/confirm.svelte';

export const personPath = ({ id }: PersonInfo) => `/office/people/${id}`;

export const nameOf = ({ name }: PersonInfo) => name ?? t('office.party.guest');

/** Resolves to whether the admin went ahead. */
export async function ban(person: PersonInfo): Promise<boolean> {
  const sure = await confirm({
    title: t('office.ban.title', { name: nameOf(person) }),
    text: t(person.role ? 'office.ban.member' : 'office.ban.guest'),
    accept: t('office.ban.label'),
    danger: true,
  });
  if (sure) await api('PUT', `${personPath(person)}/ban`, { patient: true });
  return sure;
}
