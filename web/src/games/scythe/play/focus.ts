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

export class KeyboardFocus {
  #byKeyboard = false;

  readonly onkeydown = () => (this.#byKeyboard = true);
  readonly onpointerdown = () => (this.#byKeyboard = false);

  advance(table: Element): void {
    const busyElsewhere = document.activeElement?.closest('dialog, input, textarea');
    if (!this.#byKeyboard || busyElsewhere) return;
    PRIORITY.map((selector) =>
      table.querySelector<HTMLElement>(`${selector}:not([aria-pressed="true"])`),
    )
      .find(Boolean)
      ?.focus();
  }
}
