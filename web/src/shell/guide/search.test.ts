import { describe, expect, test } from 'vitest';
import type { Language } from '../i18n/i18n.svelte';
import { messagesOf, type MessageTree } from '../i18n/messages';
import { entryOf, vocabularyOf } from './entries';
import { makeSearch } from './search';

const files = import.meta.glob<MessageTree>('../../locales/*/*.json', {
  eager: true,
  import: 'default',
});

/** The search over a game's real guide, without what its figures add. */
async function load(game: string, language: Language) {
  const messages = new Map(
    Object.entries(files).flatMap(([path, tree]) => {
      const [, folder, area] = /([^/]+)\/([^/]+)\.json$/.exec(path) ?? [];
      return folder === language ? messagesOf(area, tree) : [];
    }),
  );
  const named = (pattern: string) =>
    [...messages.keys()].flatMap((key) => new RegExp(`^${game}.${pattern}$`).exec(key)?.[1] ?? []);
  const say = (key: string) => messages.get(key) ?? '';
  const entries = named('guide.(\\w+).title').map((id) => entryOf(game, id, [], say));
  const search = await makeSearch(entries, vocabularyOf(game, language, say));
  return { entries, search, described: named('search.about.(\\w+)') };
}

const loaded: Record<string, ReturnType<typeof load>> = {};
const guideOf = (game: string, language: Language) =>
  (loaded[game + language] ??= load(game, language));

describe('what people type finds its section among the first three', () => {
  test.each([
    ['scythe', 'en', 'attacking', 'combat'],
    ['scythe', 'en', 'how do I win?', 'goal'],
    ['scythe', 'en', 'recruiting', 'enlist'],
    ['scythe', 'en', 'robots', 'deploy'],
    ['scythe', 'en', 'populrity', 'popularity'],
    ['scythe', 'en', 'encou', 'encounters'],
    ['scythe', 'pt-BR', 'vencer', 'goal'],
    ['scythe', 'pt-BR', 'recrutar', 'enlist'],
    ['scythe', 'pt-BR', 'PONTUACAO', 'scoring'],
    ['scythe', 'pt-BR', 'rio', 'move'],
    ['scythe', 'it', 'come si vince', 'goal'],
    ['scythe', 'it', 'attaccare', 'combat'],
    ['scythe', 'it', 'fiumi', 'move'],
    ['voltrine', 'en', 'hand limit', 'turn'],
    ['voltrine', 'en', 'attacking', 'combat'],
    ['voltrine', 'pt-BR', 'vencer', 'victory'],
    ['voltrine', 'pt-BR', 'limite de mão', 'turn'],
    ['voltrine', 'it', 'limite della mano', 'turn'],
    ['voltrine', 'it', 'veleni', 'workshop'],
  ] as const)('%s in %s: %s', async (game, language, query, section) => {
    const { search } = await guideOf(game, language);
    expect(search(query).ids.slice(0, 3)).toContain(section);
  });
});

test('a word is not found in the middle of another, and what matched is marked', async () => {
  const { entries, search } = await guideOf('scythe', 'pt-BR');
  const { ids, marks } = search('rio');
  const wet = entries.filter(({ text, about }) => /(?<!\p{L})rios?\b/iu.test(`${text} ${about}`));
  expect(ids.toSorted()).toEqual(wet.map(({ id }) => id).sort());
  expect(['Rios', 'território'].map(marks)).toEqual([true, false]);
});

test.each(['zzzz', '(*', '', 'river '.repeat(9999) + 'x'.repeat(9999)])(
  'odd query %# finds nothing in a guide that lacks it',
  async (query) => {
    expect((await guideOf('voltrine', 'it')).search(query).ids).toEqual([]);
  },
);

test.each(['scythe', 'voltrine'])('the search words of %s name real sections', async (game) => {
  const { entries, described } = await guideOf(game, 'en');
  expect(entries.map(({ id }) => id)).toEqual(expect.arrayContaining(described));
});
