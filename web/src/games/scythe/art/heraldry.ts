/**
 * Each faction's colours and emblem. The emblems differ in outline, and hues that colour blindness
 * confuses (red and green, blue and purple) differ in lightness.
 */
import { circle, INK } from './glyphs';

export interface Heraldry {
  colour: string;
  /** Readable on `colour`. */
  ink: string;
  /** Readable on a dark ground. */
  bright: string;
  /** A path on a 24 × 24 grid. */
  emblem: string;
}

const WHITE = '#fffaf0';

const HERALDRY: Record<string, Heraldry> = {
  nordic: {
    colour: '#2a66ad',
    ink: WHITE,
    bright: '#7db4f5',
    emblem:
      'M10 1h4v7.5l6.5-3.7 2 3.4L16 12l6.5 3.8-2 3.4-6.5-3.7V23h-4v-7.5l-6.5 3.7-2-3.4L8 12 1.5 8.2l2-3.4L10 8.5z',
  },
  rusviet: {
    colour: '#bb2d24',
    ink: WHITE,
    bright: '#f58a7e',
    emblem: 'M12 0l10 12-10 12L2 12z',
  },
  crimea: {
    colour: '#f0b91f',
    ink: INK,
    bright: '#f3cb52',
    emblem: 'M20.5 4.5A11 11 0 1 0 20.5 19.5A8 8 0 1 1 20.5 4.5z',
  },
  saxony: {
    colour: '#404048',
    ink: WHITE,
    bright: '#a9abb5',
    emblem: 'M1 2h5.5L12 13l5.5-11H23L12 23z',
  },
  polania: {
    colour: '#fbf8f0',
    ink: '#a3201a',
    bright: '#fbf8f0',
    emblem: `M12 11c4 0 8 6 8 9s-4 3-8 2c-4 1-8 1-8-2s4-9 8-9z${circle(3.5, 10, 3)}${circle(8.5, 4.5, 3.2)}${circle(15.5, 4.5, 3.2)}${circle(20.5, 10, 3)}`,
  },
  albion: {
    colour: '#5cb884',
    ink: INK,
    bright: '#83cf8b',
    emblem: `${circle(12, 12, 11)}M6.5 12a5.5 5.5 0 1 1 11 0a5.5 5.5 0 1 1-11 0z`,
  },
  togawa: {
    colour: '#c893e2',
    ink: INK,
    bright: '#d5aaf0',
    emblem:
      'M0 2c8 1.5 16 1.5 24 0l-1.5 5H19v2.5h3V13h-3v10h-4.2V13H9.2v10H5V13H2V9.5h3V7H1.5zM9.2 7v2.5h5.6V7z',
  },
};

const NEUTRAL: Heraldry = { colour: '#a39c8c', ink: INK, bright: '#bcaf96', emblem: '' };

/** Without a faction: the plain grey of a piece that is nobody's. */
export function heraldryOf(faction?: string | null): Heraldry {
  return HERALDRY[faction ?? ''] ?? NEUTRAL;
}
