import type { Season } from '../api/types';
import { t } from '../i18n/i18n.svelte';

/** The server names a season in English unless an admin has named it. */
export const seasonName = ({ number, name }: Season) =>
  name === `Season ${number}` ? t('account.numberedSeason', { number }) : name;
