/** A `keydown` handler for single keys, which rest while the user types or a dialog is open. */
export function shortcuts(handlers: Record<string, () => unknown>): (event: KeyboardEvent) => void {
  return (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    const typing = (event.target as Element).closest?.('input, textarea, select');
    if (modified || typing || event.defaultPrevented) return;
    if (!Object.hasOwn(handlers, event.key) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    // A held arrow goes on stepping; any other held key counts once.
    if (!event.repeat || event.key.startsWith('Arrow')) handlers[event.key]();
  };
}
