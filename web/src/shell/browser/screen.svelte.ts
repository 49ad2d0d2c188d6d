import { MediaQuery } from 'svelte/reactivity';
import { settings } from './settings';

const narrow = new MediaQuery('max-width: 899px');
const sideways = new MediaQuery('(width >= 560px) and (height < 500px)');
const tablet = new MediaQuery('(700px <= width < 900px) and (height >= 800px)');
const calm = new MediaQuery('prefers-reduced-motion: reduce');

export const screen = {
  /** Under 900 px wide, where panels become drawers. */
  get phone(): boolean {
    return narrow.current;
  },
  /** Which layout suits the window. Styles repeat these queries, with `sideways` last. */
  get shape(): 'phone' | 'sideways' | 'tablet' | 'desk' {
    if (sideways.current) return 'sideways';
    if (tablet.current) return 'tablet';
    return narrow.current ? 'phone' : 'desk';
  },
  get reducedMotion(): boolean {
    return calm.current || settings.value.reduceMotion;
  },
};

/** The length of a scripted animation: 0 under reduced motion. CSS animations need no such care. */
export function duration(milliseconds: number): number {
  return screen.reducedMotion ? 0 : milliseconds;
}
