import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/**
 * For what a finger drags. Chromium takes a quick drag for a fling even where nothing may scroll,
 * and spends the next tap on stopping it. A tap that only trembles is left alone, or Safari would
 * send no click.
 */
export function withoutFling(isDragged: (element: Element) => boolean): Attachment<Element> {
  return (element) => {
    const hold = (event: Event) => event.cancelable && isDragged(element) && event.preventDefault();
    return on(element, 'touchmove', hold, { passive: false });
  };
}
