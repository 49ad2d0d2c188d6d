import { expect, test } from 'vitest';
import { search } from './search';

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
