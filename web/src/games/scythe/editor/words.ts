/** What the editor calls its tools, and how it tells of what the engine found. */
import { hasMessage, t } from '$shell';
import { byId } from '../model';
import { wordAbility, wordFaction, wordPlace } from '../words/names';
import { factionAt, type Drafting, type Finding } from './model';
import { mechSlot } from './tools';

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A piece, a track, a deck or an action, whichever the engine means. */
function wordThing(name: string): string {
  const keys = [`editor.thing.${name}`, `piece.${name}`, `good.${name}`, `deed.${name}.name`];
  const key = keys.map((each) => `scythe.${each}`).find(hasMessage);
  return key ? t(key) : name;
}

/** A mech goes by the ability that it unlocks. The Automa's unlock none. */
export function abilityOf(tool: string, seat: number, { draft, components }: Drafting): string {
  const slot = mechSlot(tool);
  if (slot === null || !draft.options.mats[seat]) return '';
  return wordAbility(byId(components.factions, factionAt(draft, seat)).mech_abilities[slot]);
}

export function wordTool(tool: string, seat: number, drafting: Drafting): string {
  const slot = mechSlot(tool);
  if (slot === null) return capitalised(wordThing(tool));
  return `${capitalised(wordThing('mech'))}: ${abilityOf(tool, seat, drafting) || slot + 1}`;
}

export function wordFinding(finding: Finding, { draft, components }: Drafting): string {
  const { code, seat, other, hex, what, card, count, least, limit } = finding;
  const [faction, rival] = [seat, other].map((each) =>
    each === undefined ? 'none' : wordFaction(factionAt(draft, each)),
  );
  const place = hex ? wordPlace(hex, components) : 'none';
  const thing = code === 'same_trap' ? t(`scythe.penalty.${what}`) : wordThing(what ?? '');
  const values = { faction, rival, place, what, thing, card, count, least, limit };
  return capitalised(t(`scythe.editor.finding.${code}`, values));
}
