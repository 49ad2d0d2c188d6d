/** Joins clauses into a sentence that stays readable when they hold lists of their own. */
import { formatList, language, t } from './i18n.svelte';

const holdsList = (clause: string) =>
  clause.includes(',') || clause.includes(formatList(['1', '2']).slice(1, -1));

function together(clauses: string[]): string {
  const earlier = clauses.slice(0, -1);
  if (!earlier.some(holdsList)) return formatList(clauses);
  return t('shell.sentence.and', { first: earlier.join(', '), last: clauses.at(-1) });
}

/** Each phase is some clauses: "A and b, then c". It has a capital, and no full stop. */
export function formatSentence(phases: string[][]): string {
  const parts = phases.filter((clauses) => clauses.length > 0).map(together);
  const [last = '', earlier] = [parts.at(-1), parts.slice(0, -1)];
  const stop = earlier.length > 1 && earlier.some(holdsList) ? ';' : ',';
  const first = earlier.join(`${stop} `) + stop;
  const text = earlier.length > 0 ? t('shell.sentence.then', { first, last }) : last;
  return text.charAt(0).toLocaleUpperCase(language()) + text.slice(1);
}
