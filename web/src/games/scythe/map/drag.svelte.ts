/** Dragging a unit: the same two picks as pressing it and then its target. */
import { distance, centreOf, HEX_WIDTH, MAP, type Point } from './geometry';

/** In pixels. Anything shorter is a press. */
const LEAST_DRAG = 8;

interface Ends {
  /** Called once the pointer has really left. */
  lift(): void;
  /** The hex that it was let go on, if any. */
  drop(hex: string | undefined): void;
}

/** The click that ends a drag would press what lies under it. */
function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener('click', swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener('click', swallow, { capture: true }));
}

export class Drag {
  /** Where on the map the unit hangs. */
  at = $state.raw<Point | null>(null);
  readonly #hexes: () => string[];

  constructor(hexes: () => string[]) {
    this.#hexes = hexes;
  }

  get over(): string | undefined {
    const { at } = this;
    if (!at) return undefined;
    const gap = (hex: string) => distance(at, centreOf(hex));
    const [nearest] = this.#hexes().toSorted((a, b) => gap(a) - gap(b));
    return gap(nearest) < HEX_WIDTH / 2 ? nearest : undefined;
  }

  begin(start: PointerEvent, map: Element, { lift, drop }: Ends): void {
    if (start.button !== 0 || !start.isPrimary) return;
    const listening = new AbortController();
    const on = (type: string, listener: (event: PointerEvent) => void) =>
      addEventListener(type, listener as EventListener, { signal: listening.signal });
    const end = (hex?: string) => {
      listening.abort();
      if (!this.at) return;
      this.at = null;
      swallowClick();
      drop(hex);
    };
    on('pointermove', (event) => {
      if (!event.isPrimary || (!this.at && distance(start, event) < LEAST_DRAG)) return;
      if (!this.at) lift();
      this.at = pointOn(map, event);
    });
    on('pointerup', () => end(this.over));
    // A second finger means a pinch.
    for (const type of ['pointercancel', 'pointerdown'])
      on(type, (event) => event !== start && end());
  }
}

/** Where a pointer is, in the map's own units. */
export function pointOn(map: Element, { x, y }: Point): Point {
  const box = map.getBoundingClientRect();
  const scale = box.width / MAP.width;
  return { x: MAP.x + (x - box.left) / scale, y: MAP.y + (y - box.top) / scale };
}
