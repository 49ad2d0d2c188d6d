const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The entries that hold every word of a query, whatever its case and accents; titles first. */
export function search<T extends { title: string; text: string }>(
  entries: T[],
  query: string,
): T[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  const holdsAll = (text: string) => words.every((word) => folded(text).includes(word));
  const found = entries.filter(({ title, text }) => holdsAll(`${title} ${text}`));
  return found.toSorted((a, b) => Number(holdsAll(b.title)) - Number(holdsAll(a.title)));
}
