/** Tooltips, each with the section of the guide that it links to. */
import { formatList, t, type Tip } from '$shell';
import { groupsOf, isUnit, type Forces } from '../map/crowd';
import type { View, Wording } from '../model';
import { wordAmount, wordAmounts, wordDeed, wordFaction, wordPiece, wordPlace } from './names';

const RULE_OF_GOOD: Record<string, string> = {
  coins: 'scoring',
  power: 'combat',
  popularity: 'popularity',
  combat_cards: 'combat',
  star: 'stars',
  food: 'enlist',
  wood: 'build',
  metal: 'deploy',
  oil: 'upgrade',
};

export function tipOfGood(good: string): Tip {
  return {
    title: t(`scythe.good.${good}`),
    text: t(`scythe.about.${good}`),
    rule: RULE_OF_GOOD[good],
  };
}

/** The guide's section on each track. */
export const RULE_OF_TRACK: Record<View['options']['triumphs'], string> = {
  standard: 'stars',
  war: 'warTrack',
  peace: 'peaceTrack',
  tiles: 'triumphTiles',
};

export function tipOfDeed(name: string): Tip {
  return { title: wordDeed(name), text: t(`scythe.deed.${name}.text`), rule: name };
}

export function tipOfStructure(structure: string): Tip {
  return { title: wordPiece(structure), text: t(`scythe.about.${structure}`), rule: 'structures' };
}

/** One line for each army on a hex, and for what else lies there. */
export function describeContents(
  hex: string,
  view: Pick<View, 'resources' | 'encounter_tokens'> & { seats: Forces[] },
  all = groupsOf(view.seats),
): string[] {
  const groups = all.filter((group) => group.hex === hex);
  const lines = view.seats.flatMap(({ faction, flags, traps }, seat) => {
    const things = groups
      .filter((group) => group.seat === seat)
      .map(({ kind, ids }) => (isUnit(kind) ? wordAmount(kind, ids.length) : wordPiece(kind)));
    if (flags.includes(hex)) things.push(wordPiece('flag'));
    for (const { armed, penalty } of traps.filter((trap) => trap.hex === hex)) {
      const trap = t('scythe.hex.trap', { armed });
      things.push(penalty ? `${trap} (${t(`scythe.penalty.${penalty}`)})` : trap);
    }
    return things.length > 0 ? [`${wordFaction(faction)}: ${formatList(things)}.`] : [];
  });
  const resources = Object.entries(view.resources[hex] ?? {}).filter(([, count]) => count > 0);
  if (resources.length > 0) lines.push(`${wordAmounts(Object.fromEntries(resources))}.`);
  if (view.encounter_tokens.includes(hex)) lines.push(t('scythe.hex.encounter'));
  return lines;
}

export function tipOfHex(hex: string, wording: Wording): Tip {
  const { components, view } = wording;
  const territory = components.territories.find(({ id }) => id === hex);
  const lines = [
    t(`scythe.terrain.${territory?.terrain ?? 'base'}.text`),
    ...(territory?.tunnel ? [t('scythe.hex.tunnel')] : []),
    ...describeContents(hex, view),
  ];
  const rule =
    territory?.terrain === 'factory'
      ? 'factory'
      : view.encounter_tokens.includes(hex)
        ? 'encounters'
        : 'map';
  return { title: wordPlace(hex, components), text: lines.join('\n'), rule };
}

/** A mouse rests on the mat and the map all the time, so their tooltips wait a little longer. */
const MOUSE_DELAY = 550;

/** A tooltip with one more line, which may take a moment to fetch. */
export async function withLine(tip: Tip, line: Promise<string> | string | undefined): Promise<Tip> {
  if (matchMedia('(hover: hover)').matches)
    await new Promise((wake) => setTimeout(wake, MOUSE_DELAY));
  return { ...tip, text: [tip.text, await line].filter(Boolean).join('\n') };
}
