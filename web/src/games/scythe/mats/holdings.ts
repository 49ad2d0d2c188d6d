import type { SeatView } from '../model';

/** What a player's two mats show. */
export type Holdings = Pick<
  SeatView,
  | 'section'
  | 'upgrades'
  | 'recruits'
  | 'recruit_bonuses'
  | 'structures'
  | 'workers'
  | 'mechs'
  | 'stars'
  | 'produce_cost'
  | 'factory_card'
> & { faction: string | null; discounts: Partial<SeatView['discounts']> };

/** Mats as they come out of the box, for the guide and the set-up screen. */
export function untouched(faction: string | null = null): Holdings {
  return {
    faction,
    section: null,
    upgrades: [],
    discounts: {},
    recruits: [],
    recruit_bonuses: [],
    structures: {},
    workers: ['', ''],
    mechs: [null, null, null, null],
    stars: [],
    produce_cost: {},
    factory_card: null,
  };
}
