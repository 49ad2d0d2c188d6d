/** The guide's sections, in order, each with its figure. */
import type { Component, ComponentProps } from 'svelte';
import { t, type GuideSection } from '$shell';
import { byId, type Components, type Scythe } from '../model';
import { describeAbility, wordAbility, wordAmounts, wordMat } from '../words/names';
import AutomaFigure from './AutomaFigure.svelte';
import FactionFigure from './FactionFigure.svelte';
import Gallery, { type Shown } from './Gallery.svelte';
import MapFigure from './MapFigure.svelte';

type Section = GuideSection<Scythe>;
type Entry = Pick<Section, 'figure' | 'keywords'>;

/** A figure with all its props but the components filled in. */
function drawn<Props extends { components: Components }>(
  figure: Component<Props>,
  props: Omit<Props, 'components'>,
): Entry {
  return {
    figure: (internals, { components }) => figure(internals, { ...props, components } as Props),
  };
}

const map = (props: Omit<ComponentProps<typeof MapFigure>, 'components'>) =>
  drawn(MapFigure, props);
const gallery = (shown: Shown, count?: number) => drawn(Gallery, { shown, count });
const column = (only: string) => drawn(Gallery, { shown: 'mats', count: 1, only });

function faction(id: string): [string, Entry] {
  const keywords = (components: Components) => {
    const { ability, mech_abilities } = byId(components.factions, id);
    return [ability, ...mech_abilities].flatMap((each) => [
      wordAbility(each),
      describeAbility(each, id, components),
    ]);
  };
  return [id, { ...drawn(FactionFigure, { faction: id }), keywords }];
}

const CHAPTERS: Record<string, Record<string, Entry>> = {
  basics: {
    goal: {},
    setup: map({
      hexes: 'A5 B5 B6 C5',
      armies: [{ faction: 'nordic', character: 'A5', workers: ['B5', 'B6'] }],
    }),
    map: map({}),
    turn: gallery('mats', 1),
    tips: {},
  },
  top: {
    move: map({
      hexes: 'C2 C3 C4 D2 D3 D4 E2 E3 F3',
      armies: [{ faction: 'rusviet', character: 'D3' }],
      arrows: [
        ['D3', 'C2'],
        ['D3', 'D4'],
        ['D3', 'C4'],
        ['D3', 'F3'],
      ],
    }),
    cargo: map({
      hexes: 'G4 G5 G6',
      armies: [{ faction: 'crimea', mechs: ['G5'], workers: ['G5', 'G5'] }],
      resources: { G5: { wood: 3 } },
      arrows: [['G5', 'G6']],
    }),
    enemies: map({
      hexes: 'F3 F4 E4 G3 G4',
      armies: [
        { faction: 'nordic', character: 'F4' },
        { faction: 'rusviet', mechs: ['E4'], workers: ['F3', 'F3'], structures: { mill: 'G4' } },
      ],
      arrows: [
        ['F4', 'E4'],
        ['F4', 'F3'],
        ['F4', 'G4'],
      ],
    }),
    bolster: column('bolster'),
    trade: column('trade'),
    produce: map({
      hexes: 'D2 E1 E2',
      armies: [{ faction: 'polania', workers: ['D2', 'D2', 'E1'] }],
      resources: { D2: { wood: 2 }, E1: { food: 1 } },
    }),
  },
  bottom: {
    upgrade: column('upgrade'),
    deploy: column('deploy'),
    build: column('build'),
    structures: {
      ...gallery('structures'),
      keywords: ({ mats }) =>
        mats[0].columns.map(({ structure }) => t(`scythe.about.${structure}`)),
    },
    enlist: column('enlist'),
  },
  abroad: {
    combat: gallery('combat'),
    encounters: gallery('encounters', 1),
    factory: gallery('factory', 2),
    objectives: gallery('objectives', 2),
  },
  ending: {
    stars: gallery('stars'),
    popularity: gallery('popularity'),
    scoring: {},
    tiles: {
      ...gallery('tiles'),
      keywords: ({ structure_tiles }) => structure_tiles.map(({ id }) => t(`scythe.tile.${id}`)),
    },
  },
  factions: Object.fromEntries(
    ['nordic', 'rusviet', 'crimea', 'saxony', 'polania', 'albion', 'togawa'].map(faction),
  ),
  options: {
    editions: {},
    invaders: {},
    auction: {},
    sealedBids: {},
    gifts: {},
    warTrack: drawn(Gallery, { shown: 'stars', track: 'war' }),
    peaceTrack: drawn(Gallery, { shown: 'stars', track: 'peace' }),
    triumphTiles: drawn(Gallery, { shown: 'stars', track: 'tiles' }),
    promos: {},
  },
  solo: {
    automa: drawn(AutomaFigure, { shown: 'cards', card: 14 }),
    automaMoves: map({
      hexes: 'A5 B4 B5 B6 C4 C5',
      armies: [{ faction: 'nordic', character: 'A5', workers: ['B5', 'B6'] }],
      arrows: [['B5', 'C5']],
    }),
    automaCombat: {},
    automaLevels: drawn(AutomaFigure, { shown: 'levels' }),
    automaInvaders: {},
    automaCards: drawn(AutomaFigure, { shown: 'cards' }),
  },
  reference: {
    mats: { ...gallery('mats'), keywords: ({ mats }) => mats.map(({ id }) => wordMat(id)) },
    factoryCards: {
      ...gallery('factory'),
      keywords: ({ factory_cards }) =>
        factory_cards.flatMap(({ choices }) => choices.map(wordAmounts)),
    },
    objectiveCards: gallery('objectives'),
    encounterCards: gallery('encounters'),
  },
};

export const GUIDE: Section[] = Object.entries(CHAPTERS).flatMap(([chapter, entries]) =>
  Object.entries(entries).map(([id, entry]) => ({ id, chapter, ...entry })),
);
