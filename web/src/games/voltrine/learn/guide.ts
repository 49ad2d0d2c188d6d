/** The guide's chapters, sections and illustrations. */
import type { GuideSection } from '$shell';
import type { Shapes } from '../model';
import { cardName } from '../words/names';
import CardReference from './CardReference.svelte';
import Figure from './Figure.svelte';

type Section = GuideSection<Shapes>;
type Groups = Record<string, string>;

/** `Figure` with its groups filled in. */
function illustration(groups: Groups): Section['figure'] {
  return (anchor, { components }) => Figure(anchor, { components, groups });
}

function chapter(chapter: string, sections: Record<string, Groups | null>): Section[] {
  return Object.entries(sections).map(([id, groups]) => ({
    id,
    chapter,
    figure: groups ? illustration(groups) : undefined,
  }));
}

export const GUIDE: Section[] = [
  ...chapter('basics', {
    field: { court: '12v 9', walls: '5 11', backstage: '7v 10v' },
    victory: null,
    setup: { opening: '5 9 1 → 1' },
    controls: null,
  }),
  ...chapter('turn', {
    turn: { main: 'main', bonus: 'bonus bonus bonus' },
    draw: null,
    deploy: { faceDown: '12v 7v', faceUp: '8' },
    redeploy: null,
    reorder: { reorder: '6 12 → ? ?' },
    tokens: { token: 'token 7v → 7' },
    gardens: { pair: '5 5', run: '14 15 1' },
  }),
  ...chapter('plots', {
    conspiracy: null,
    reaction: null,
    combat: { win: '9 › 8', tie: '3 = 3', miss: '9 × 5', wrap: '1 › 15' },
    shields: { shielded: '5 protector 12v' },
    workshop: {
      poisons: 'poison-2 poison-1 poison+1 poison+2',
      disguise: 'disguise8',
      mask: 'mask',
    },
    equipment: { equipped: '3,disguise8,poison+1 › 8' },
  }),
  ...chapter('power', {
    dominance: { protagonists: '3 15', protectors: '2 14', conspirators: '1 13' },
    total_war: { war: 'total_war 2 5 › 8 11' },
    peace_treaty: { treaty: 'peace_treaty' },
    infiltration: { infiltration: 'infiltration ? ? → 14 15' },
  }),
  ...chapter('heroes', {
    heroes: { hero: 'hero 8', band: '5 … 11' },
    interception: null,
  }),
  {
    id: 'cards',
    chapter: 'reference',
    figure: CardReference,
    keywords: (components) => components.cards.map(({ value }) => cardName(components, value)),
  },
  ...chapter('reference', {
    notebook: { untested: '?', narrowed: '?1,2,4,7,9,10,13,15', deduced: '?6,12' },
    rulings: null,
  }),
];
