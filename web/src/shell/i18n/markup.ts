/** The little markup of lessons and guides. It yields data, never HTML. */

export const WORD = /([\p{L}\p{N}]+)/gu;

export interface Span {
  text: string;
  strong?: boolean;
  rule?: string;
}
export type Block = { list: false; spans: Span[] } | { list: true; items: Span[][] };

function spansOf(line: string): Span[] {
  return line
    .split(/(\*\*.+?\*\*|\[[^\]]+\]\([\w.-]+\))/)
    .filter(Boolean)
    .map((part) => {
      const [, strong] = /^\*\*(.+)\*\*$/.exec(part) ?? [];
      const [, text, rule] = /^\[(.+)\]\(([\w.-]+)\)$/.exec(part) ?? [];
      if (strong) return { text: strong, strong: true };
      return text ? { text, rule } : { text: part };
    });
}

export function parseMarkup(text: string): Block[] {
  const blocks: Block[] = [];
  for (const line of text.split('\n').filter((line) => line.trim())) {
    const last = blocks.at(-1);
    if (!line.startsWith('- ')) blocks.push({ list: false, spans: spansOf(line) });
    else if (last?.list) last.items.push(spansOf(line.slice(2)));
    else blocks.push({ list: true, items: [spansOf(line.slice(2))] });
  }
  return blocks;
}

export function plainText(text: string): string {
  return spansOf(text)
    .map((span) => span.text)
    .join('');
}
