/**
 * Writes a lesson's position in a line or two. A zone is its values, with `^` after a face-up card
 * and `-` for an empty slot.
 */

type Zones = Partial<Record<'hand' | 'court' | 'walls' | 'backstage' | 'hero', string>>;
type SideSketch = Zones & { bonus?: number; losses?: number };

interface Rest {
  gardens?: number[];
  /** The top of the deck; every card not mentioned lies below. */
  deck?: number[];
  heroes?: boolean;
  active?: number;
  /** 0 is the choice of the first protagonists. */
  turn?: number;
}

function cards(text = '') {
  return (text.match(/\S+/g) ?? []).map((word) =>
    word === '-'
      ? null
      : { value: parseInt(word), up: word.endsWith('^'), seen: word.endsWith('^') },
  );
}

const padded = <T>(items: T[], length: number) =>
  Array.from({ length }, (_, index) => items[index] ?? null);

function side({ hand, court, walls, backstage, hero, bonus = 3, losses = 0 }: SideSketch) {
  return {
    hand: cards(hand),
    court: padded(cards(court), 3),
    walls: padded(cards(walls), 3),
    backstage: padded(cards(backstage), 3),
    hero: cards(hero)[0] ?? null,
    reserve: [],
    bonus,
    tokens: 3,
    losses,
    heroes_fielded: hero ? 1 : 0,
    decrees_used: [],
  };
}

export function scene(own: SideSketch, foe: SideSketch, rest: Rest = {}) {
  const { gardens = [], deck = [], heroes = false, active = 0, turn = 3 } = rest;
  const sides = [side(own), side(foe)];
  const dealt = sides
    .flatMap(({ hand, court, walls, backstage, hero }) => [
      ...hand,
      ...court,
      ...walls,
      ...backstage,
      hero,
    ])
    .map((card) => card?.value);
  const below = Array.from({ length: 30 }, (_, index) => (index % 15) + 1);
  for (const value of [...dealt, ...gardens, ...deck]) {
    if (value) below.splice(below.indexOf(value), 1);
  }
  const nothing = { left: 0, moved: [], held: null, source: null, target: null, picked: null };
  const position = {
    game: 'voltrine',
    format: 1,
    options: { players: 2, heroes, max_turns: 200 },
    player: active,
    active,
    turn,
    decision: { kind: turn ? 'turn' : 'pick', ...nothing },
    main_action: true,
    used: [],
    conspiracy: null,
    sides,
    gardens: padded(gardens, 9),
    deck: [...deck, ...below],
    rng: [1, 2, 3, 4],
    ending: null,
    forfeits: [],
  };
  return { position };
}
