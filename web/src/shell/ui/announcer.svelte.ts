const KEPT = 12;
let count = 0;

export const announcements = $state<{ id: number; text: string }[]>([]);

/** Say something to screen readers. The shell already says the prompt and each event. */
export function announce(text: string): void {
  queueMicrotask(() => {
    announcements.push({ id: count++, text });
    if (announcements.length > KEPT) announcements.shift();
  });
}
