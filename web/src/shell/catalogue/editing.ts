/** How another page opens a position in the editor. */
import { navigate } from '../browser/router.svelte';

interface Handed {
  position: object;
  /** Only what this seat knows is kept. Null keeps every card. */
  seat: number | null;
}

let handed: Handed | null = null;

export function editPosition(game: string, position: object, seat: number | null): void {
  handed = { position, seat };
  navigate(`/editor/${game}`);
}

/** For the editor, which then keeps it. */
export function takePosition(): Handed | null {
  const taken = handed;
  handed = null;
  return taken;
}
