/** The guide that opens over a table: `section` is null while it is shut, and empty for its start. */
export const ruleDrawer = $state<{ section: string | null }>({ section: null });

/** Open the guide of the game on screen, at one of its sections. */
export function openRule(section = ''): void {
  ruleDrawer.section = section;
}
