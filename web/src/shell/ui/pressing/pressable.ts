import type { Attachment } from 'svelte/attachments';

/**
 * Make a shape that cannot be a `button`, such as an SVG piece, work as one: by click, Enter and
 * Space. Without a handler it does nothing. The element needs its own `aria-label`.
 */
export function pressable(press: (() => void) | null | undefined | false): Attachment<Element> {
  return (element) => {
    if (!press) return;
    const role = element.getAttribute('role');
    const listening = new AbortController();
    const onKey = (event: Event) => {
      const { key } = event as KeyboardEvent;
      if (event.target !== element || (key !== 'Enter' && key !== ' ')) return;
      event.preventDefault();
      press();
    };
    element.setAttribute('role', 'button');
    element.setAttribute('tabindex', '0');
    element.addEventListener('click', () => press(), { signal: listening.signal });
    element.addEventListener('keydown', onKey, { signal: listening.signal });
    return () => {
      listening.abort();
      element.removeAttribute('tabindex');
      if (role) element.setAttribute('role', role);
      else element.removeAttribute('role');
    };
  };
}
