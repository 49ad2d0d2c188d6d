/** The opening books: their routes, their addresses and their words. */
import { api, ApiError } from '../api/client';
import type { BookContents, Fared, OpeningFigures, OpeningLines, Practice } from '../api/types';
import { loadKit, type Kit } from '../catalogue/catalogue';
import { t } from '../i18n/i18n.svelte';

export interface Book extends BookContents {
  kit: Kit;
}

export interface Opening extends OpeningFigures, Pick<OpeningLines, 'position'> {
  book: Book;
  /** By line. */
  turns: OpeningLines['lines'];
  /** Of its page, and under `/api` of its lines. */
  path: string;
}

/** Whose opening it is. */
export const SEAT = 0;

export const pathOf = (game: string, { row, column }: { row: string; column: string }) =>
  `/openings/${game}/${row}/${column}`;

export async function loadBooks(): Promise<Book[]> {
  const books = await api<BookContents[]>('GET', '/openings');
  return Promise.all(books.map(async (book) => ({ ...book, kit: await loadKit(book.game) })));
}

export async function loadOpening(game: string, row: string, column: string): Promise<Opening> {
  const book = (await loadBooks()).find((each) => each.game === game);
  const figures = book?.openings.find((each) => each.row === row && each.column === column);
  if (!book || !figures) throw new ApiError(404, 'no_such_opening');
  const path = pathOf(game, figures);
  const { position, lines } = await api<OpeningLines>('GET', path);
  return { ...figures, book, path, position, turns: lines };
}

export const practise = ({ path }: Opening, actions: string[], line: number) =>
  api<Practice>('POST', `${path}/practice`, { body: { actions, line } });

/** A whole number from the address, brought between 1 and `most`, and then counted from 0. */
export const indexFrom = (text: string | null, most: number) =>
  Math.min(Math.max(Math.trunc(Number(text)) || 1, 1), most) - 1;

export const wordRow = ({ game, row_option }: Book, row: string) =>
  t(`${game}.option.${row_option}.value.${row}`);

export const wordColumn = ({ game, column_option }: Book, column: string) =>
  t(`${game}.option.${column_option}.value.${column}`);

export const wordOpening = ({ book, row, column }: Opening) =>
  `${wordRow(book, row)} + ${wordColumn(book, column)}`;

export const wordLine = (line: number) => t('study.openings.line', { number: line + 1 });

export const wordItem = ({ game }: Book, item: string) => t(`${game}.book.item.${item}`);

export const seatNames = () => [t('study.openings.player'), t('study.openings.rival')];

export const wordFared = ({ game }: Book, key: string, fared: Fared) =>
  t(`${game}.book.${key}`, { ...fared, share: fared.wins / fared.games });
