import { expect, test } from 'vitest';
import { parseMarkup } from './markup';

test('markup gives paragraphs, lists, bold and links, and leaves HTML as text', () => {
  expect(parseMarkup('<b> **a**\n\n- [b](c-d)\n- e')).toEqual([
    { list: false, spans: [{ text: '<b> ' }, { text: 'a', strong: true }] },
    { list: true, items: [[{ text: 'b', rule: 'c-d' }], [{ text: 'e' }]] },
  ]);
});
