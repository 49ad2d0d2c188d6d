// Written by `npm run types` from the Python shapes. Do not edit.

export type Event =
  | Picked
  | Started
  | TurnBegan
  | Paid
  | Drew
  | Deployed
  | Redeployed
  | Arranged
  | Discarded
  | Reshuffled
  | BonusEarned
  | TokenSpent
  | Revealed
  | Passed
  | Spied
  | Crafted
  | Equipped
  | Attacked
  | Interception
  | Fought
  | ConspiracyEnded
  | Decreed
  | HeroFielded
  | Ended
  | Forfeited;

/**
 * The Court comes last, and with it the hand and Backstage are turned down and shuffled.
 */
export interface Arranged {
  kind: 'arranged';
  seat: number;
  zone: 'walls' | 'court';
  order: string | null;
}
/**
 * An attack is named; `source` is `hero` for a strike. `fought` gives the outcome.
 */
export interface Attacked {
  kind: 'attacked';
  seat: number;
  source: string;
  target: string;
}
export interface Balance {
  protagonist: number;
  protector: number;
  conspirator: number;
  dominant: ('protagonist' | 'protector' | 'conspirator') | null;
}
export interface BonusEarned {
  kind: 'bonus';
  seat: number;
  cause: 'pair' | 'run' | 'protagonist' | 'protector';
  gained: boolean;
}
export interface Card {
  value: number | null;
  up: boolean;
  seen: boolean;
  poison: number;
  disguise: number | null;
  mask: boolean;
  power: number | null;
  notebook: number[] | null;
  clues: string;
}
export interface CardDraft {
  value: number | null;
  up: boolean;
  seen: boolean;
  poison: number;
  disguise: number | null;
  mask: boolean;
  ruled_out: number[];
}
export interface CardFace {
  value: number;
  name: string;
  group: 'protagonist' | 'protector' | 'conspirator';
  beats: number;
  band: number[];
}
export interface Combat {
  power: number;
  beats: number;
  outcome: ('win' | 'tie' | 'miss' | 'repelled') | null;
  interceptable: boolean;
}
export interface Components {
  cards: CardFace[];
  pieces: string[];
  limits: Limits;
}
export interface Limits {
  hand: number;
  bonus: number;
  tokens: number;
  reserve: number;
  heroes: number;
  losses: number;
}
/**
 * Declared by the `active` seat.
 */
export interface Conspiracy {
  stage: 'reaction' | 'spending';
  reacted: boolean;
  treaty: boolean;
  spent: boolean;
  struck: boolean;
}
export interface ConspiracyEnded {
  kind: 'conspiracy_ended';
  seat: number;
  called_off: boolean;
}
export interface Crafted {
  kind: 'crafted';
  seat: number;
  source: string;
  piece: string;
}
/**
 * What `player` is asked. A field that does not bear on the kind is 0, null or empty.
 */
export interface Decision {
  kind:
    | 'pick'
    | 'turn'
    | 'deploy'
    | 'redeploy'
    | 'arrange_walls'
    | 'arrange_court'
    | 'react'
    | 'spend'
    | 'intercept'
    | 'war_victim'
    | 'hero_victim'
    | 'discard'
    | 'over';
  left: number;
  moved: string[];
  held: ('protagonist' | 'protector' | 'conspirator') | null;
  source: string | null;
  target: string | null;
  picked: string | null;
}
export interface Decreed {
  kind: 'decree';
  seat: number;
  decree: 'total_war' | 'peace_treaty' | 'infiltration';
}
export interface Deployed {
  kind: 'deployed';
  seat: number;
  source: string;
  place: string;
  up: boolean;
  value: number | null;
}
/**
 * A card reaches the Gardens, other than by a Redeploy.
 */
export interface Discarded {
  kind: 'discarded';
  seat: number;
  place: string;
  value: number;
  cause: 'hand_limit' | 'spent' | 'sacrificed' | 'overthrown' | 'eliminated';
}
/**
 * The deck is whatever lies nowhere else.
 */
export interface Draft {
  options: Options;
  viewer: number;
  active: number;
  turn: number;
  main_action: boolean;
  used: ('draw' | 'deploy' | 'redeploy' | 'reorder' | 'conspire' | 'hero')[];
  sides: SideDraft[];
  gardens: (number | null)[];
}
export interface Options {
  players: number;
  heroes: boolean;
  max_turns: number;
}
export interface SideDraft {
  hand: CardDraft[];
  court: (CardDraft | null)[];
  walls: (CardDraft | null)[];
  backstage: (CardDraft | null)[];
  hero: CardDraft | null;
  reserve: string[];
  bonus: number;
  tokens: number;
  losses: number;
  heroes_fielded: number;
  decrees_used: ('total_war' | 'peace_treaty' | 'infiltration')[];
}
export interface Drew {
  kind: 'drew';
  seat: number;
  count: number;
  values: number[] | null;
}
export interface Ended {
  kind: 'ended';
  winner: number | null;
  reason: 'elimination' | 'domination' | 'hero_defeated' | 'turn_limit' | 'forfeit';
}
export interface Ending {
  winner: number | null;
  reason: 'elimination' | 'domination' | 'hero_defeated' | 'turn_limit' | 'forfeit';
}
export interface Equipped {
  kind: 'equipped';
  seat: number;
  piece: string;
  place: string;
}
export interface Picked {
  kind: 'picked';
  seat: number;
  value: number | null;
}
export interface Started {
  kind: 'started';
  seat: number;
  values: number[];
}
export interface TurnBegan {
  kind: 'turn';
  seat: number;
  turn: number;
}
/**
 * Opens every action. With the type `conspire`, it is the declaration.
 */
export interface Paid {
  kind: 'paid';
  seat: number;
  type: 'draw' | 'deploy' | 'redeploy' | 'reorder' | 'conspire' | 'hero';
  cost: 'free' | 'main' | 'bonus';
  reaction: boolean;
}
/**
 * One for each card, so two for a swap. `source` or `place` may be `gardens`.
 */
export interface Redeployed {
  kind: 'redeployed';
  seat: number;
  source: string;
  place: string;
  value: number | null;
  swap: boolean;
}
export interface Reshuffled {
  kind: 'reshuffled';
  count: number;
  cause: 'overflow' | 'empty_deck';
}
export interface TokenSpent {
  kind: 'token';
  seat: number;
  owner: number;
  place: string;
  value: number;
}
export interface Revealed {
  kind: 'revealed';
  seat: number;
  place: string;
  value: number;
  cause: 'spy' | 'tie' | 'infiltration' | 'hero';
}
export interface Passed {
  kind: 'passed';
  seat: number;
  forced: boolean;
}
export interface Spied {
  kind: 'spied';
  seat: number;
  source: string;
  zone: 'hand' | 'backstage';
}
export interface Interception {
  kind: 'interception';
  seat: number;
  taken: boolean;
}
export interface Fought {
  kind: 'fought';
  seat: number;
  source: string;
  target: string;
  value: number;
  power: number;
  target_value: number | null;
  outcome: 'win' | 'tie' | 'miss' | 'repelled';
}
export interface HeroFielded {
  kind: 'hero';
  seat: number;
  source: string;
  replaced: boolean;
  value: number | null;
}
export interface Forfeited {
  kind: 'forfeit';
  seat: number;
  reason: string;
}
/**
 * A refusal has `refusal` and `reason`; a legal action has the rest, null where it is moot.
 */
export interface Explanation {
  legal: boolean;
  refusal?:
    | 'unknown_action'
    | 'game_over'
    | 'not_now'
    | 'already_used'
    | 'no_action_left'
    | 'no_bonus_action'
    | 'already_reacted'
    | 'no_card'
    | 'no_target'
    | 'slot_taken'
    | 'nothing_to_draw'
    | 'hand_full'
    | 'same_zone'
    | 'already_moved'
    | 'swap_too_late'
    | 'protector_fixed'
    | 'no_conspirator'
    | 'must_spend'
    | 'shielded'
    | 'treaty'
    | 'in_band'
    | 'no_token'
    | 'already_up'
    | 'masked'
    | 'needs_conspirator_dominance'
    | 'reserve_full'
    | 'no_model'
    | 'not_in_reserve'
    | 'poison_limit'
    | 'already_equipped'
    | 'mask_in_conspiracy'
    | 'decree_used'
    | 'needs_three_protagonists'
    | 'needs_two_protagonists'
    | 'needs_protector'
    | 'treaty_condition'
    | 'protectors_first'
    | 'heroes_off'
    | 'hero_in_play'
    | 'no_hero'
    | 'hero_limit'
    | 'already_struck';
  reason?: string;
  blocks_undo?: boolean;
  cost?: ('free' | 'main' | 'bonus') | null;
  patterns?: ('pair' | 'run')[];
  garden_bonus?: number;
  overflows?: boolean;
  balance?: Balance | null;
  combat?: Combat | null;
  fatal?: boolean;
  may_end?: ('win' | 'loss' | 'draw')[];
  ends?: boolean;
  may_be_repelled?: boolean;
}
export interface Finding {
  code:
    | (
        | 'out_of_range'
        | 'too_many_copies'
        | 'too_many_cards'
        | 'needs_value'
        | 'hand_too_large'
        | 'empty_court'
        | 'third_loss'
        | 'no_heroes'
        | 'cannot_wear'
        | 'reserve_full'
        | 'no_such_piece'
        | 'no_value_fits'
        | 'no_deal_fits'
      )
    | ('guessed_cards' | 'not_seen');
  seat?: number;
  place?: string;
  what?: string;
  value?: number;
  spots?: string[];
  count?: number;
  least?: number;
  limit?: number;
}
export interface Forfeit {
  seat: number;
  reason: string;
}
export interface Outline {
  deck: number;
  left: number[];
  heroes_fielded: number[];
  max_poison: number;
  hand_places: number;
}
export interface Side {
  hand: Card[];
  court: (Card | null)[];
  walls: (Card | null)[];
  backstage: (Card | null)[];
  hero: Card | null;
  reserve: string[];
  bonus: number;
  tokens: number;
  losses: number;
  heroes_fielded: number;
  decrees_used: ('total_war' | 'peace_treaty' | 'infiltration')[];
}
export interface View {
  game: 'voltrine';
  format: number;
  options: Options;
  seat: number | null;
  player: number | null;
  active: number;
  turn: number;
  round: number;
  decision: Decision;
  main_action: boolean;
  used: ('draw' | 'deploy' | 'redeploy' | 'reorder' | 'conspire' | 'hero')[];
  conspiracy: Conspiracy | null;
  sides: Side[];
  gardens: (number | null)[];
  deck: number;
  deck_clues: string;
  balance: Balance;
  ending: Ending | null;
  forfeits: Forfeit[];
}
