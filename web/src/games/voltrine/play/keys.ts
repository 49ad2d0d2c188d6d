/** Tab visits what can be played; the arrow keys reach every spot. */

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

export function walk(root: HTMLElement, event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  const here = document.activeElement;
  if (!direction || !here?.matches('[data-spot]')) return;
  event.preventDefault();
  const [x, y] = centre(here);
  const ahead = [...root.querySelectorAll<HTMLElement>('[data-spot]')].flatMap((spot) => {
    const [spotX, spotY] = centre(spot);
    const along = (spotX - x) * direction[0] + (spotY - y) * direction[1];
    const across = Math.abs((spotX - x) * direction[1] + (spotY - y) * direction[0]);
    return along > 4 ? [{ spot, distance: along + 3 * across }] : [];
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.spot.focus();
}

/** Focus the first element that any of the selectors finds, trying them in order. */
export function focusFirst(root: HTMLElement, ...selectors: string[]): void {
  selectors
    .map((selector) => root.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus();
}
