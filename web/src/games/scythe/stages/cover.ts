import { createContext } from 'svelte';

/** The strip of the map that a panel lies over, in pixels, and the hex that must stay clear of it. */
export interface Cover {
  hex: string;
  left: number;
  right: number;
}

export const [getCovering, setCovering] = createContext<(cover: Cover | null) => void>();
