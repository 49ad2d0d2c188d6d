/** Who may import whom. ESLint holds these rules, and `layers.test.js` breaks each of them. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';

/** The shell, from the top down. Each part imports only from itself and from the rows below it. */
const LAYERS = [
  ['App.svelte', 'index.ts'], // The page, and all that a game may use.
  ['routes.ts'],
  ['home', 'office'], // The front page and My games; what admins do.
  ['analysis', 'editor', 'learn', 'openings', 'puzzles', 'review', 'score'], // These borrow the table.
  ['study'], // A board with a panel, at no table.
  ['events'], // Leagues and tournaments, and results from real tables.
  ['table', 'setup'], // A game on screen, and the form that makes one.
  ['lobby'], // Finding people: open tables, invitations, the waiting room and the ranked queue.
  ['notices'], // Being told with no page open, and a member's pause.
  ['social', 'account', 'profile', 'guide'], // The people at a table; members; the rules.
  ['layout', 'session'], // The frame of a page; one seat's connection to one table.
  ['visitor', 'network'], // What outlives a page: who this browser is; how others reach the server.
  ['catalogue'], // The games on offer: their folders, options and seats.
  ['ui', 'styles'],
  ['contract.ts'],
  ['api'],
  ['i18n'],
  ['browser'], // Storage, settings, the screen and the address bar.
];

const source = join(import.meta.dirname, 'src');
const shell = join(source, 'shell');
const games = join(source, 'games');
const namesIn = (folder) => readdirSync(folder).filter((name) => !name.startsWith('.'));

const unplaced = namesIn(shell).filter((part) => !LAYERS.flat().includes(part));
if (unplaced.length) throw new Error(`Give ${unplaced.join(' and ')} a layer in layers.js.`);

const shellZones = LAYERS.flatMap((row, depth) =>
  row.map((part) => ({
    target: join(shell, part),
    from: shell,
    except: [part, ...LAYERS.slice(depth + 1).flat()],
    message: `${part} may import only from the rows below it in layers.js.`,
  })),
);

const gameZones = namesIn(games).map((game) => ({
  target: join(games, game),
  from: games,
  except: [game],
  message: 'A game knows no other game.',
}));

const zones = [
  ...shellZones,
  ...gameZones,
  { target: shell, from: games, message: 'The shell knows no game by name.' },
  { target: games, from: shell, except: ['index.ts'], message: 'Import from $shell.' },
];

export const layers = {
  files: ['src/**'],
  plugins: { 'import-x': importX },
  settings: {
    'import-x/extensions': ['.ts', '.svelte'],
    'import-x/parsers': {
      '@typescript-eslint/parser': ['.ts'],
      [join(import.meta.dirname, 'scripts/component-imports.cjs')]: ['.svelte'],
    },
    'import-x/resolver-next': [
      createNodeResolver({ extensions: ['.ts'], alias: { $shell: [join(shell, 'index.ts')] } }),
    ],
  },
  rules: { 'import-x/no-restricted-paths': ['error', { zones }] },
};

/** Nor may the files within one part of the shell import each other in a ring. */
export const noCycle = {
  files: ['src/shell/**'],
  rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
};
