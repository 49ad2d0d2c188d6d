/** Every small drawing of the table, on a 24 × 24 grid. `currentColor` is the owner's colour. */

export const INK = '#2a2216';

/** A path with its fill, outlined in ink; or, with `line`, a stroke of that colour and width. */
export type Layer = { d: string; fill?: string; line?: [colour: string, width: number] };

export interface Glyph {
  layers: Layer[];
  /** Where a piece carries its owner's emblem: the centre and the size. */
  badge?: [x: number, y: number, size: number];
}

export const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const solid = (d: string, fill = 'currentColor'): Layer => ({ d, fill });
const line = (d: string, colour = INK, width = 1.2): Layer => ({ d, line: [colour, width] });
const drawing = (...layers: Layer[]): Glyph => ({ layers });
const piece = (badge: Glyph['badge'], ...layers: Layer[]): Glyph => ({ layers, badge });

const CREAM = '#fbf3dc';
const WHEAT = '#f6d566';
const STEEL = '#8f9aa3';
const HEXAGON = 'M12 1.5l9.5 5.25v10.5L12 22.5l-9.5-5.25V6.75z';
const CARD = 'M6.5 1.5h11a2 2 0 0 1 2 2v17a2 2 0 0 1-2 2h-11a2 2 0 0 1-2-2v-17a2 2 0 0 1 2-2z';
const SWORDS = 'M8 7l8.5 10M16 7l-8.5 10M7.5 13.8l3.2 2.8M16.5 13.8l-3.2 2.8';
const MEEPLE =
  'M12 1.5a4 4 0 0 1 3.3 6.3c3 .8 6.7 2.3 6.7 4.2 0 1.7-2.4 1.9-4 1.9 1 2.6 3.2 5.6 3.2 7.4 0 1-.7 1.2-1.6 1.2h-4.4L12 19l-3.2 3.5H4.4c-.9 0-1.6-.2-1.6-1.2C2.8 19.5 5 16.5 6 13.9c-1.6 0-4-.2-4-1.9 0-1.9 3.7-3.4 6.7-4.2A4 4 0 0 1 12 1.5z';
const MECH_LEGS =
  'M5.5 13h4.5l-2.5 4.5 1.5 3.5h1v2H2.5v-2h2.5l-2-3.5zM13.5 13H18l-2.5 4.5L17 21h2.5v2h-9v-2H13l-2-3.5z';
const MECH_HULL = 'M4.5 1.5h3v2.5H15l3 2.5h5.5v3h-5L17.5 14.5H4L1.5 9l3-4z';
const RECRUIT = 'M4 8v9c0 2.5 3.6 4.5 8 4.5s8-2 8-4.5V8z';
const RECRUIT_TOP = 'M4 7.5a8 4.5 0 1 0 16 0a8 4.5 0 1 0-16 0z';
const TEETH = `M${Array.from({ length: 24 }, (_, index) => {
  const [angle, reach] = [(index * Math.PI) / 12, index % 2 ? 7 : 11.5];
  return `${(12 + reach * Math.sin(angle)).toFixed(1)} ${(12 + reach * Math.cos(angle)).toFixed(1)}`;
}).join('L')}z`;
const LOGS = [
  [6.5, 16.5],
  [17.5, 16.5],
  [12, 7.5],
] as const;

export const GLYPHS = {
  food: drawing(
    line('M12 23V9', INK, 2.6),
    line('M12 23V9', '#d9a52e', 1.1),
    solid('M12 .5c3.4 3 3.4 6.5 0 9.5c-3.4-3-3.4-6.5 0-9.5z', WHEAT),
    ...[21, 16.2, 11.4].map((y) =>
      solid(`M12 ${y}q-8 .5-8.5-6.5q7.5-.5 8.5 6.5q1-7 8.5-6.5q-.5 7-8.5 6.5z`, WHEAT),
    ),
  ),
  wood: drawing(
    ...LOGS.map(([x, y]) => solid(circle(x, y, 5.4), '#8f5425')),
    ...LOGS.map(([x, y]) => line(circle(x, y, 2), '#e9bd80', 2.2)),
  ),
  metal: drawing(
    solid('M4.5 9.5l11-5 5.5 3-11 5z', '#eef2f4'),
    solid('M4.5 9.5l5.5 3-.5 8L1 16z', '#aab4bc'),
    solid('M10 12.5l11-5 2 6.5-13.5 6.5z', '#7f8b95'),
  ),
  oil: drawing(
    solid('M4.5 4.5v15c0 1.6 3.4 3 7.5 3s7.5-1.4 7.5-3v-15z', '#27475c'),
    solid('M4.5 4.5a7.5 3 0 1 0 15 0a7.5 3 0 1 0-15 0z', '#5d86a0'),
    solid('M12 9.5c2 3 3.5 4.7 3.5 6.8a3.5 3.5 0 0 1-7 0c0-2.1 1.5-3.8 3.5-6.8z', CREAM),
  ),
  resources: drawing(
    solid('M2.5 3.5h19v18h-19z', '#c99a5b'),
    line('M9 9.5c0-4 6.2-4 6.2-.3 0 2.4-3.2 2.5-3.2 5M12 18v.1', INK, 2.2),
  ),
  different_resources: drawing(
    solid('M2.5 3.5h19v18h-19z', '#c99a5b'),
    line('M7 10.5h10M7 14.5h10M14.5 7l-5 11', INK, 2),
  ),
  view_hand: drawing(
    solid(CARD, '#e9b64a'),
    solid('M1 12q11-11 22 0q-11 11-22 0z', CREAM),
    solid(circle(12, 12, 3), INK),
  ),
  coins: drawing(
    solid(circle(12, 12, 10), '#e0a92e'),
    line(circle(12, 12, 7.6), '#fbe29a', 1),
    line('M15 9c-1-2-6-2-6 .6 0 3 6 1.6 6 4.8 0 2.6-5 2.6-6.2.4M12 5.8v12.4', INK, 1.5),
  ),
  power: drawing(
    solid('M12 1.5l9 3v7c0 5.5-4 9.2-9 11-5-1.8-9-5.5-9-11v-7z', '#565f8f'),
    solid('M14 4L7 13.3h4L9.8 20l7.4-9.8H13z', CREAM),
  ),
  popularity: drawing(
    solid(
      'M12 21.5C5 16.5 1.8 12.5 1.8 8.5a5.5 5.5 0 0 1 10.2-3 5.5 5.5 0 0 1 10.2 3c0 4-3.2 8-10.2 13z',
      '#dd5a62',
    ),
    line('M5 8.5c0-1.4 1-2.5 2.3-2.6', CREAM),
  ),
  combat_cards: drawing(solid(CARD, '#e9b64a'), line(SWORDS, INK, 1.6)),
  objective: drawing(
    solid(CARD, '#e6d5ae'),
    line(circle(12, 12, 4.6), '#9e2a1d', 1.5),
    line('M12 12v.1', '#9e2a1d', 3.2),
  ),
  factory_card: drawing(
    solid(CARD, '#8a6aa3'),
    solid('M7 17.5V7h2.5v5.5l3.7-2.5v2.5L17 10v7.5z', CREAM),
  ),
  combat: drawing(
    solid('M2 2l4 .8L18 15l-3 3L2.8 6z', '#dfe5e8'),
    solid('M22 2l-4 .8L6 15l3 3L21.2 6z', '#dfe5e8'),
    line('M3.5 13.5l7 7M20.5 13.5l-7 7M7 17l-4 4M17 17l4 4', '#a8742c', 2.6),
  ),
  star: drawing(
    solid('M12 1.2l3.2 6.9 7.5.9-5.6 5.1 1.5 7.5L12 17.9l-6.6 3.7 1.5-7.5L1.3 9l7.5-.9z'),
  ),
  territory: drawing(solid(HEXAGON, '#b5bd82')),
  produce: drawing(
    solid(HEXAGON, '#b5bd82'),
    line('M8 17.5l6-8', INK, 2),
    solid('M10 8.5l2.2-3 6 4.5-2.2 3z', STEEL),
  ),
  move: drawing(solid('M2 8.5h10V3l10.5 9L12 21v-5.5H2l3-3.5z', CREAM)),
  upgrade: drawing(
    solid('M12 1l8.5 8.5H16V13H8V9.5H3.5z', CREAM),
    solid('M7.5 14.5h9V23h-9z', STEEL),
  ),
  cube: drawing(solid('M3 7.5L7.5 3H21v13.5L16.5 21H3z'), line('M3 7.5h13.5V21M16.5 7.5L21 3')),
  recruit: piece([12, 16.3, 7.5], solid(RECRUIT), solid(RECRUIT_TOP)),
  pawn: piece(
    [12, 17, 7.5],
    solid('M9.5 9h5c0 5 5.5 8 5.5 13.5H4C4 17 9.5 14 9.5 9z'),
    solid(circle(12, 6, 4.5)),
  ),
  worker: piece([12, 13, 9.5], solid(MEEPLE)),
  mech: piece([10.5, 9.3, 8.2], solid(MECH_LEGS), solid(MECH_HULL)),
  character: piece(
    [11, 15, 7.5],
    line('M18.8 22V1.5', INK, 1.3),
    solid('M19.5 .6C15 -.6 9 -.2 5.5 3c4-1.3 9.5-1.1 14-.2z', '#dfe5e8'),
    solid('M7.5 8.8h7l4.8 1.7-.3 2.2-3.5-.7 2 9.5h-13l1.5-10z'),
    solid(circle(11, 6.3, 2.9)),
    solid('M3.5 21h16.5l.8 2.4H2.7z'),
  ),
  mine: piece(
    [12, 8.8, 6.5],
    solid('M1 22L7 5l5-2.5L17 5l6 17z'),
    solid('M8 22v-5a4 4 0 0 1 8 0v5z', '#17130d'),
  ),
  armory: piece([12, 15, 9], solid('M2.5 22V5h4.3v3.5h3V5h4.4v3.5h3V5h4.3v17z')),
  mill: piece(
    [12, 18.3, 6.8],
    solid('M5.5 22.5L8.5 8 12 4.5 15.5 8l3 14.5z'),
    solid('M12 7.5L3 3.5l2-2.7zM12 7.5L19 .8l2 2.7zM12 7.5l9 4-2 2.7zM12 7.5l-7 6.7-2-2.7z', CREAM),
  ),
  monument: piece([12, 13.5, 7], solid('M7.3 19L9 5l3-4 3 4 1.7 14z'), solid('M4 19h16v3.5H4z')),
  flag: piece([12.5, 8.5, 9], line('M4.5 1.5v21', INK, 2), solid('M5 2.5h17.5l-3.5 6 3.5 6H5z')),
  trap: piece(
    [12, 12, 10.5],
    solid(circle(12, 12, 11), INK),
    solid(TEETH, CREAM),
    solid(circle(12, 12, 7.6)),
  ),
  sprung: drawing(solid(circle(12, 12, 9), '#b9aec2'), line('M8 8l8 8M16 8l-8 8', INK, 1.8)),
  encounter: drawing(
    solid(circle(12, 12, 11), '#2f7a57'),
    line(circle(12, 12, 8.3), CREAM, 0.8),
    solid('M12 2l2.3 7.7L22 12l-7.7 2.3L12 22l-2.3-7.7L2 12l7.7-2.3z', CREAM),
  ),
  tunnel: drawing(
    solid('M1.5 21.5V13a10.5 10.5 0 0 1 21 0v8.5z', '#b9492c'),
    solid('M6.5 21.5V13.5a5.5 5.5 0 0 1 11 0v8z', '#17130d'),
    line('M12 2.5V8M4.5 5.7l3.6 3.9M19.5 5.7l-3.6 3.9M1.5 14h5M17.5 14h5', INK, 0.8),
  ),
} satisfies Record<string, Glyph>;

export type GlyphName = keyof typeof GLYPHS;

const SYNONYMS: Record<string, GlyphName> = {
  workers: 'worker',
  moved_worker: 'worker',
  deploy: 'mech',
  mechs: 'mech',
  build: 'armory',
  structures: 'armory',
  enlist: 'recruit',
  recruits: 'recruit',
  upgrades: 'upgrade',
  units: 'move',
  territories: 'produce',
  cards: 'combat_cards',
  encounters: 'encounter',
  transfer: 'move',
  fighters: 'mech',
  tracker: 'star',
};

/** The drawing for a glyph's name, or for a word of the engine such as `deploy`. */
export function glyphOf(name: string): Glyph {
  return GLYPHS[SYNONYMS[name] ?? (name as GlyphName)];
}
