/** What the search is given, from a game's texts. `say` gives a text, or '' if there is none. */
import type { Language } from '../i18n/i18n.svelte';
import { plainText } from '../i18n/markup';
import type { Entry, Vocabulary } from './search';

type Say = (key: string) => string;

export function entryOf(game: string, id: string, keywords: string[], say: Say): Entry {
  return {
    id,
    title: say(`${game}.guide.${id}.title`),
    text: [plainText(say(`${game}.guide.${id}.body`)), ...keywords].join(' '),
    about: say(`${game}.search.about.${id}`),
  };
}

export function vocabularyOf(game: string, language: Language, say: Say): Vocabulary {
  return { language, synonyms: say(`${game}.search.synonyms`), fillers: say('learn.fillers') };
}
