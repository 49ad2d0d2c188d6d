/* eslint-disable svelte/prefer-svelte-reactivity -- the catalogue is replaced whole, never edited */
import { IntlMessageFormat } from 'intl-messageformat';
import { settings } from '../browser/settings';
import { messagesOf, type MessageTree } from './messages';

export const LANGUAGES = { en: 'English', 'pt-BR': 'Português', it: 'Italiano' } as const;
export type Language = keyof typeof LANGUAGES;
export type Values = Record<string, string | number | boolean | null | undefined>;

const FOLDER = '../../locales';
const files = import.meta.glob<MessageTree>('../../locales/*/*.json', { import: 'default' });
const AREAS = Object.keys(files)
  .filter((path) => path.startsWith(`${FOLDER}/en/`))
  .map((path) => path.slice(`${FOLDER}/en/`.length, -'.json'.length));

/** Most messages have none of it, and need no parsing. */
const ICU_SYNTAX = /[{}']/;

const wanted = new Set<string>();
let latestLoad: Promise<void> = Promise.resolve();
let catalogue = $state.raw({ language: 'en' as Language, messages: new Map<string, string>() });
/** By language and key. Parsing a message is slow, so they outlast the loading of another file. */
const formats = new Map<string, IntlMessageFormat>();
const listFormats = new Map<string, Intl.ListFormat>();

function preferredLanguage(): Language {
  const known = Object.keys(LANGUAGES) as Language[];
  const matches = [settings.value.language, ...navigator.languages].map((tag) =>
    known.find((language) => language.slice(0, 2) === tag.slice(0, 2).toLowerCase()),
  );
  return matches.find(Boolean) ?? 'en';
}

async function load(): Promise<void> {
  const language = preferredLanguage();
  const loaded = await Promise.all(
    [...wanted].map(async (area) => {
      const file =
        files[`${FOLDER}/${language}/${area}.json`] ?? files[`${FOLDER}/en/${area}.json`];
      return file ? messagesOf(area, await file()) : [];
    }),
  );
  catalogue = { language, messages: new Map(loaded.flat()) };
  document.documentElement.lang = language;
}

/** Loads run in turn, so that a slow one never overwrites a later one. */
function reload(): Promise<void> {
  return (latestLoad = latestLoad.then(load, load));
}

/** Load the message files whose names pass a test, now and after any change of language. */
export function loadMessages(test: (area: string) => boolean): Promise<void> {
  for (const area of AREAS.filter(test)) wanted.add(area);
  return reload();
}

/** Follow a change of language that was made in another tab. */
export function refreshLanguage(): void {
  if (preferredLanguage() !== catalogue.language) void reload();
}

export function setLanguage(language: Language): Promise<void> {
  settings.update({ language });
  return reload();
}

export function language(): Language {
  return catalogue.language;
}

export function hasMessage(key: string): boolean {
  return catalogue.messages.has(key);
}

/** The text of a key in the user's language. It is reactive: call it where the text is shown. */
export function t(key: string, values?: Values): string {
  const { language, messages } = catalogue;
  const message = messages.get(key);
  if (message === undefined) {
    console.error(`No message has the key ${key}`);
    return key;
  }
  if (!ICU_SYNTAX.test(message)) return message;
  try {
    const name = `${language} ${key}`;
    const format =
      formats.get(name) ?? new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
    formats.set(name, format);
    return String(format.format(values));
  } catch (error) {
    console.error(`The message ${key} cannot be formatted`, error);
    return message;
  }
}

/** "a, b and c", or with `disjunction` "a, b or c". */
export function formatList(items: string[], type: Intl.ListFormatType = 'conjunction'): string {
  const name = `${catalogue.language} ${type}`;
  const format = listFormats.get(name) ?? new Intl.ListFormat(catalogue.language, { type });
  listFormats.set(name, format);
  return format.format(items);
}
