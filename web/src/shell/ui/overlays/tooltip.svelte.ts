import type { Attachment } from 'svelte/attachments';

export interface Tip {
  title?: string;
  text: string;
  /** The id of a guide section, to which the tooltip then links. */
  rule?: string;
}
type Content = Tip | string | null | undefined;
type Source = Content | (() => Content | Promise<Content>);

const HOVER_DELAY = 350;
const PRESS_DELAY = 450;
const LEAVE_DELAY = 160;
const DRAG_DISTANCE = 10;

class Tooltips {
  shown = $state.raw<{ anchor: Element; tip: Tip } | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #request = 0;

  show(anchor: Element, source: Source, delay: number, onshown?: () => void): void {
    this.hold();
    const request = this.#request;
    this.#timer = setTimeout(async () => {
      onshown?.();
      const content = typeof source === 'function' ? await source() : source;
      if (request !== this.#request || !anchor.isConnected) return;
      const tip = typeof content === 'string' ? { text: content } : content;
      this.shown = tip && (tip.text || tip.title) ? { anchor, tip } : null;
    }, delay);
  }

  /** Cancel whatever was about to be shown or hidden. */
  hold(): void {
    clearTimeout(this.#timer);
    this.#request++;
  }

  hide(): void {
    this.hold();
    this.shown = null;
  }

  /** Leaves time for the pointer to reach the tooltip's link. */
  hideSoon(): void {
    this.hold();
    this.#timer = setTimeout(() => this.hide(), LEAVE_DELAY);
  }
}

export const tooltips = new Tooltips();
let hovered: Element | null = null;

/** The innermost element with a tooltip takes an event; those around it leave it alone. */
const taken = new WeakSet<Event>();
function take(event: Event): boolean {
  return !taken.has(event) && Boolean(taken.add(event));
}

/** A long press asks what a thing is, so the click that ends it must not also play it. */
function swallowClick(): void {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  const swallow = (event: Event) => {
    event.stopPropagation();
    event.preventDefault();
    done.abort();
  };
  addEventListener('click', swallow, options);
  addEventListener('contextmenu', (event) => event.preventDefault(), options);
  addEventListener('pointerdown', () => done.abort(), options);
  addEventListener('keydown', () => done.abort(), options);
}

/**
 * `{@attach tooltip(…)}` on any HTML or SVG element: shown on hover, keyboard focus and long press.
 * A function is called only when the tooltip opens, and may be async: `tooltip(() => whyNot(name))`.
 */
export function tooltip(source: Source): Attachment<Element> {
  return (element) => {
    const listening = new AbortController();
    const on = (type: string, listener: (event: PointerEvent) => void) =>
      element.addEventListener(type, listener as EventListener, { signal: listening.signal });
    let pressed: PointerEvent | null = null;
    const release = () => {
      if (pressed) tooltips.hold();
      pressed = null;
    };

    // On movement, not `pointerover`: what merely appears under a resting pointer stays quiet.
    on('pointermove', (event) => {
      if (event.pointerType === 'touch' || event.buttons || !take(event)) return;
      if (hovered !== element) tooltips.show(element, source, HOVER_DELAY);
      hovered = element;
    });
    on('pointerleave', (event) => {
      if (hovered === element) hovered = null;
      if (event.pointerType !== 'touch') tooltips.hideSoon();
    });
    on('pointerdown', (event) => {
      if (event.pointerType !== 'touch' || !take(event)) return;
      pressed = event;
      tooltips.show(element, source, PRESS_DELAY, () => {
        pressed = null;
        swallowClick();
      });
    });
    on('pointermove', ({ x, y }) => {
      if (pressed && Math.hypot(x - pressed.x, y - pressed.y) > DRAG_DISTANCE) release();
    });
    on('pointerup', release);
    on('pointercancel', release);
    on('focus', () => element.matches(':focus-visible') && tooltips.show(element, source, 200));
    on('blur', () => element.matches(':hover') || tooltips.hideSoon());

    return () => {
      listening.abort();
      queueMicrotask(() => tooltips.shown?.anchor === element && tooltips.hide());
    };
  };
}
