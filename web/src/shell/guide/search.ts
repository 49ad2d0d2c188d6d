/** The guide's search. It is loaded, with one language's stemmer, when someone first searches. */
import MiniSearch, { type Query, type SearchResult } from 'minisearch';
import type { Language } from '../i18n/i18n.svelte';
import { WORD } from '../i18n/markup';

const STEMMERS: Record<Language, () => Promise<{ stemmer: (word: string) => string }>> = {
  en: () => import('@orama/stemmers/english'),
  'pt-BR': () => import('@orama/stemmers/portuguese'),
  it: () => import('@orama/stemmers/italian'),
};
/** Starts a stem in the index, where the start of a word that is being typed must not match it. */
const STEM = '~';
const MOST_WORDS = 12;
const SYNONYM_WEIGHT = 0.4;
const TYPO_FROM = 5;

export interface Entry {
  id: string;
  title: string;
  text: string;
  /** What people may call its subject, in words that it does not use itself. */
  about: string;
}

export interface Vocabulary {
  language: Language;
  /** Groups of words that stand for each other, with commas between the groups. */
  synonyms: string;
  /** Words that a question holds and that say nothing of its subject. */
  fillers: string;
}

export interface Found {
  /** The best first. */
  ids: string[];
  /** Whether a word of the text is among those that matched. */
  marks(word: string): boolean;
}

const folded = (word: string) => word.normalize('NFD').replace(/\p{M}/gu, '');
const wordsIn = (text: string): string[] => text.normalize().toLowerCase().match(WORD) ?? [];
const anyOf = (queries: Query[]): Query => ({ combineWith: 'OR', queries });
/** The library multiplies by the number of terms that matched, but here those are forms of one word. */
const scoreOf = ({ score, queryTerms }: SearchResult) => score / queryTerms.length;

export async function makeSearch(
  entries: Entry[],
  { language, synonyms, fillers }: Vocabulary,
): Promise<(query: string) => Found> {
  const { stemmer } = await STEMMERS[language]();

  /** Stemmers need the accents that people leave out, and keep the plural of a very short word. */
  function stemsOf(word: string): string[] {
    const bare = folded(word);
    const stems = [folded(stemmer(word)), stemmer(bare), bare.replace(/(?<=...)s$/, '')];
    return [...new Set(stems)].map((stem) => STEM + stem);
  }
  const termsOf = (word: string) => [folded(word), ...stemsOf(word)];

  const index = new MiniSearch<Entry>({
    fields: ['title', 'about', 'text'],
    tokenize: wordsIn,
    processTerm: termsOf,
    searchOptions: {
      boost: { title: 4, about: 4 },
      tokenize: (term) => [term],
      processTerm: (term) => term,
    },
  });
  index.addAll(entries);
  const groups = synonyms.split(',').map((group) => wordsIn(group).flatMap(stemsOf));
  const idle = new Set(wordsIn(fillers).map(folded));

  function queryFor(word: string): Query {
    const [bare, stems] = [folded(word), stemsOf(word)];
    const akin = groups.filter((group) => stems.some((stem) => group.includes(stem))).flat();
    const meant = anyOf([
      ...stems,
      { queries: [bare], prefix: !/\d/.test(bare) },
      { queries: akin, boostTerm: () => SYNONYM_WEIGHT },
    ]);
    const mistyped = bare.length >= TYPO_FROM && !index.search(meant).length;
    return mistyped ? { queries: [bare], fuzzy: 1 } : meant;
  }

  return (query) => {
    const words = wordsIn(query).slice(0, MOST_WORDS);
    const telling = words.filter((word) => !idle.has(folded(word)));
    const queries = (telling.length ? telling : words).map(queryFor);
    const results = index.search({ combineWith: 'AND', queries });
    const matched = new Set(results.flatMap(({ terms }) => terms));
    return {
      ids: results.toSorted((a, b) => scoreOf(b) - scoreOf(a)).map(({ id }) => id),
      marks: (word) => termsOf(word.toLowerCase()).some((term) => matched.has(term)),
    };
  };
}
