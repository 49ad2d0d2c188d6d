/** The part of the guide that was last asked for: null while the guide is shut. */
export const reading = $state<{ now: { section: string } | null }>({ now: null });

/** Open the guide of the game on screen, at one of its sections or at its start. */
export function openRule(section = ''): void {
  reading.now = { section };
}

export function closeGuide(): void {
  reading.now = null;
}
