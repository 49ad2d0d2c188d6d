/** Dragging is selecting a spot and then pressing another, with a picture under the pointer. */
import type { Play } from './play.svelte';
import type { Spot } from './spots';

const THRESHOLD = 8;

/** Where the dragged card is while its move is on the way, so that it slides on from there. */
export const released: { at: [Spot, DOMRect] | null } = { at: null };

function spotUnder({ clientX, clientY }: PointerEvent): Spot | null {
  const found = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-spot]');
  return found?.dataset.spot ?? null;
}

function ghostOf(picture: HTMLElement): HTMLElement {
  const ghost = document.createElement('div');
  const { x, y, width } = picture.getBoundingClientRect();
  ghost.className = 'voltrine voltrine-ghost';
  ghost.ariaHidden = 'true';
  ghost.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; --w: ${width}px`;
  ghost.append(picture.cloneNode(true));
  return document.body.appendChild(ghost);
}

export function beginDrag(play: Play, spot: Spot, down: PointerEvent): void {
  const element = down.currentTarget as HTMLElement;
  const picture = element.querySelector<HTMLElement>('.card, .coin');
  if (!picture || down.button !== 0 || play.busy || !play.isSource(spot)) return;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let ghost: HTMLElement | null = null;

  function move(event: PointerEvent) {
    if (!picture || event.pointerId !== down.pointerId) return;
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (!ghost && Math.hypot(x, y) < THRESHOLD) return;
    if (!ghost) {
      ghost = ghostOf(picture);
      element.dataset.dragged = '';
      play.select(spot);
    }
    ghost.style.translate = `${x}px ${y}px`;
    const under = spotUnder(event);
    play.pointed = (under && play.moveTo(under)?.action) || null;
  }

  async function end(event: PointerEvent) {
    if (event.pointerId !== down.pointerId) return;
    listening.abort();
    if (!ghost) return;
    // A drag that ends where it began would also count as a click, and put the card down again.
    const swallow = (click: Event) => click.stopPropagation();
    element.addEventListener('click', swallow, { capture: true, signal: AbortSignal.timeout(0) });
    released.at = [spot, ghost.getBoundingClientRect()];
    if (event.type === 'pointerup') await play.drop(spotUnder(event));
    released.at = null;
    ghost.remove();
    delete element.dataset.dragged;
  }

  addEventListener('pointermove', move, options);
  addEventListener('pointerup', end, options);
  addEventListener('pointercancel', end, options);
}
