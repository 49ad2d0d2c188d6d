import { expect, test } from 'vitest';
import { parseMarkup } from '../ui/markup';
import { advance, matches, pointers } from './script';
import { search } from './search';

const step = { text: '', play: ['pick:*', 'craft:poison+2', 'end'], allow: ['peek'] };

test('only the star is special in a pattern', () => {
  expect(matches('craft:poison+2', 'craft:poison+2')).toBe(true);
  expect(matches('a.c', 'abc')).toBe(false);
  expect(matches('pick:*', 'pick:hand1')).toBe(true);
  expect(matches('pick', 'pick:hand1')).toBe(false);
});

test('a step takes its actions in order, with side steps anywhere', () => {
  expect(advance(step, 0, ['pick:1', 'peek', 'craft:poison+2'])).toBe(2);
  expect(advance(step, 0, ['end'])).toBeNull();
  expect(advance(step, 2, ['end', 'end'])).toBeNull();
});

test('a step points at a legal action, then at what follows', () => {
  expect(pointers(step, 0, ['end', 'pick:2'])).toEqual(['pick:2', 'craft:poison+2', 'end']);
  expect(pointers(step, 0, [])).toEqual([]);
});

test('search ignores case and accents, needs every word and puts titles first', () => {
  const entries = [
    { title: 'Combate', text: 'Uma ação de movimento' },
    { title: 'Ação', text: 'Escolha uma' },
    { title: 'Estrelas', text: 'Seis' },
  ];
  expect(search(entries, 'ACAO').map(({ title }) => title)).toEqual(['Ação', 'Combate']);
  expect(search(entries, 'acao (seis')).toEqual([]);
  expect(search(entries, ' ')).toEqual(entries);
});

test('markup gives paragraphs, lists, bold and links, and leaves HTML as text', () => {
  expect(parseMarkup('<b> **a**\n\n- [b](c-d)\n- e')).toEqual([
    { list: false, spans: [{ text: '<b> ' }, { text: 'a', strong: true }] },
    { list: true, items: [[{ text: 'b', rule: 'c-d' }], [{ text: 'e' }]] },
  ]);
});
