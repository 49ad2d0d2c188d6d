/**
 * A second press is never a different command. One guard serves the whole page: a control that has
 * just come under the pointer, or taken the focus, ignores presses for a moment, and a held key
 * presses once. A control that is only pressed again, such as Undo or a stepper, is not slowed.
 */
import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { settings } from '../../browser/settings';

const MOMENT = 400;
const LONG_MOMENT = 800;
/** How far, in pixels, a second tap strays from the first. */
const NEAR = 30;
const LOOK_EVERY = 50;
const WATCH_FOR = 15_000;
const CONTROLS = 'button, a[href], label, summary, [role="button"]';
/** A main button commits to something, which a double click must not do twice. */
const MAIN = '.button.primary, .button.danger';

interface Point {
  x: number;
  y: number;
}

const controlOf = (element: Element | null) => element?.closest(CONTROLS) ?? element;

/** What pressing a control means. Digits are left out, since clocks and counts tick by themselves. */
function meaningOf(control: Element | null): string {
  if (!control?.matches(CONTROLS)) return '';
  const words = control.getAttribute('aria-label') ?? control.textContent;
  const states = ['aria-pressed', 'aria-disabled'].map((name) => control.getAttribute(name));
  return [words.replace(/\d/g, ''), ...states].join();
}

/** Keeps an eye on the place where the next press would land: a point, or else the focus. */
class Watch {
  control: Element | null = null;
  #meaning = '';
  #waitUntil = 0;
  readonly #timer: ReturnType<typeof setInterval>;

  constructor(readonly point?: Point) {
    this.look();
    this.#waitUntil = 0;
    const until = performance.now() + WATCH_FOR;
    // Polled, because a sliding drawer or a gliding map changes no element.
    this.#timer = setInterval(
      () => (performance.now() < until ? this.look() : watch()),
      LOOK_EVERY,
    );
  }

  get waiting(): boolean {
    this.look();
    return performance.now() < this.#waitUntil;
  }

  look(): void {
    const { point } = this;
    const control = controlOf(
      point ? document.elementFromPoint(point.x, point.y) : document.activeElement,
    );
    const meaning = meaningOf(control);
    if (control !== this.control || meaning !== this.#meaning) this.wait();
    [this.control, this.#meaning] = [control, meaning];
  }

  wait(): void {
    this.#waitUntil = performance.now() + MOMENT;
  }

  isNear({ x, y }: Point): boolean {
    return Boolean(this.point && Math.hypot(x - this.point.x, y - this.point.y) <= NEAR);
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}

let watched: Watch | undefined;
/** Whether the press under way is being ignored, up to its click or the release of its key. */
let ignoring = false;
/** What has come up by itself, and until when it waits. */
const arrivals = new Map<Element, number>();

function watch(next?: Watch): void {
  watched?.stop();
  watched = next;
}

/** Its buttons are pale meanwhile, so that a press which does nothing is no riddle. */
function holdOff(element: Element, milliseconds: number): void {
  arrivals.set(element, performance.now() + milliseconds);
  for (const button of element.matches('.button') ? [element] : element.querySelectorAll('.button'))
    button.animate({ opacity: [0.5, 0.5] }, milliseconds);
}

/**
 * For what comes up by itself or guards a secret: it ignores presses for longer, wherever they
 * land, and for as long as they keep coming.
 */
export const waitsForCalm: Attachment<Element> = (element) => {
  if (untrack(() => settings.value.guardPresses)) holdOff(element, LONG_MOMENT);
  return () => void arrivals.delete(element);
};

function isRestless(target: Element): boolean {
  const now = performance.now();
  const waiting = [...arrivals].filter(
    ([element, until]) => element.contains(target) && now < until,
  );
  for (const [element, until] of waiting) holdOff(element, Math.max(MOMENT, until - now));
  return waiting.length > 0;
}

/** Decides whether a press that begins now is a slip. If it is not, its place is watched. */
function isSlip(target: Element, point?: Point): boolean {
  if (!settings.value.guardPresses) return false;
  const samePlace = point ? watched?.isNear(point) : !watched?.point;
  if (isRestless(target) || (samePlace && watched?.waiting)) return true;
  watch(new Watch(point));
  if (target.closest(MAIN)) watched?.wait();
  return false;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onpointerdown(event: PointerEvent): void {
  ignoring = isSlip(event.target as Element, event);
  // A dialog's backdrop acts on the way down. Elsewhere a drag may still begin.
  if (ignoring && event.target instanceof HTMLDialogElement) event.stopImmediatePropagation();
}

/** After a drag, a second press would land where it ended. Where it began is free. */
function onpointerup(event: PointerEvent): void {
  if (watched?.point && !watched.isNear(event)) watch(new Watch(event));
}

/** A mouse that travels to a control has been aimed at it. */
function onpointermove(event: PointerEvent): void {
  if (event.pointerType !== 'mouse' || event.buttons || !settings.value.guardPresses) return;
  if (watched?.isNear(event)) {
    watched.look();
    if (watched.control === controlOf(event.target as Element)) return;
  }
  watch(new Watch(event));
}

function onclick(event: MouseEvent): void {
  // A click that counts no presses comes from a key, a screen reader or a script.
  if (ignoring && event.detail > 0) swallow(event);
  ignoring = false;
}

function onkeydown(event: KeyboardEvent): void {
  const target = event.target as Element;
  const presses =
    event.key === 'Enter'
      ? !target.matches?.('textarea')
      : event.key === ' ' && target.matches?.(CONTROLS);
  // Any other key may move the focus, and then on purpose.
  if (!presses) return watch();
  if (event.repeat) return swallow(event);
  ignoring = isSlip(target);
  if (ignoring) swallow(event);
}

function onkeyup(event: KeyboardEvent): void {
  // Space presses a button on its way up.
  if (ignoring && event.key === ' ') swallow(event);
  ignoring = false;
}

export function guardPresses(): void {
  const first = { capture: true };
  addEventListener('pointerdown', onpointerdown, first);
  addEventListener('pointerup', onpointerup, first);
  addEventListener('pointermove', onpointermove, first);
  addEventListener('click', onclick, first);
  addEventListener('keydown', onkeydown, first);
  addEventListener('keyup', onkeyup, first);
  // What scrolling brings under the pointer was looked for.
  for (const type of ['wheel', 'pointercancel'])
    addEventListener(type, () => watch(), { ...first, passive: true });
}
