import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { parseMarkup } from './markup';
import { messagesOf, type MessageTree } from './messages';

const files = import.meta.glob<MessageTree>('../../locales/*/*.json', {
  eager: true,
  import: 'default',
});
const sources = import.meta.glob<string>(['../../**/*.{ts,svelte}', '!**/*.test.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

function entries(language: string): [string, string][] {
  return Object.entries(files).flatMap(([path, tree]) => {
    const [, folder, area] = /([^/]+)\/([^/]+)\.json$/.exec(path) ?? [];
    return folder === language ? messagesOf(area, tree) : [];
  });
}

function placeholders(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap((branch) => placeholders(branch.value))];
  });
}

/** What a translation must keep: the values that it takes and the rules that it links to. */
function skeleton(message: string): string[] {
  const spans = parseMarkup(message).flatMap((block) =>
    block.list ? block.items.flat() : block.spans,
  );
  const links = spans.flatMap(({ rule }) => (rule ? [`link to ${rule}`] : []));
  return [...new Set([...placeholders(parse(message, { ignoreTag: true })), ...links])].sort();
}

const english = new Map(entries('en'));

describe.each(['en', 'pt-BR', 'it'])('%s', (language) => {
  const messages = entries(language);

  test('has each English key once, and no other', () => {
    expect(messages.map(([key]) => key).sort()).toEqual([...english.keys()].sort());
  });

  test('keeps the placeholders and links of each message', () => {
    const differing = messages.filter(
      ([key, message]) =>
        String(skeleton(message)) !== String(skeleton(english.get(key) ?? message)),
    );
    expect(differing).toEqual([]);
  });

  test('has no apostrophe that would turn a placeholder into plain text', () => {
    expect(messages.filter(([, message]) => /'[{#]/.test(message))).toEqual([]);
  });
});

test('every key that the source spells out exists', () => {
  const used = Object.values(sources).flatMap((source) =>
    [...source.matchAll(/\bt\(\s*'([\w.-]+)'/g)].map(([, key]) => key),
  );
  expect(used.length).toBeGreaterThan(100);
  expect(used.filter((key) => !english.has(key))).toEqual([]);
});

test('a changed placeholder or link changes the skeleton', () => {
  const message = '{n, plural, one {{name} [wins](end)} other {#}}';
  expect(skeleton(message)).toEqual(['link to end', 'n', 'name']);
});
