/** For someone who plays by keyboard, moves the focus to each new decision's first answer. */

const PRIORITY = [
  '[data-hinted]',
  '[data-target][data-offer]',
  '[data-part="stage"] [data-offer]',
  '[data-part="map"] [data-offer]',
  '[data-part="mat"] [data-offer]:not([data-offer^="section"])',
  '[data-part="faction"] [data-offer]',
  '[data-offer]:not([data-quiet])',
];

/** It outlasts a table, which at one screen is drawn anew for each player. */
let byKeyboard = false;

export class KeyboardFocus {
  readonly onkeydown = () => (byKeyboard = true);
  readonly onpointerdown = () => (byKeyboard = false);

  advance(table: Element): void {
    const busyElsewhere = document.activeElement?.closest('dialog, input, textarea');
    if (!byKeyboard || busyElsewhere) return;
    PRIORITY.map((selector) =>
      table.querySelector<HTMLElement>(`${selector}:not([aria-pressed="true"])`),
    )
      .find(Boolean)
      ?.focus();
  }
}
