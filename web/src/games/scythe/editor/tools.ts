/** What a tap on the map does with each tool. Whether the result is possible is the engine's to say. */
import { RESOURCES } from '../model';
import { toggled, withoutOne, type Draft, type SeatDraft } from './model';

export const STRUCTURES = ['mine', 'armory', 'mill', 'monument'] as const;

const among = <T extends string>(names: readonly T[], name: string): name is T =>
  (names as readonly string[]).includes(name);

export const mechSlot = (tool: string) =>
  /^mech\d$/.test(tool) ? Number(tool.slice(4)) - 1 : null;
export const glyphOfTool = (tool: string) => (mechSlot(tool) === null ? tool : 'mech');

/** Where a seat has the pieces of this tool. */
export function placesOf(seat: SeatDraft, tool: string): string[] {
  const slot = mechSlot(tool);
  if (tool === 'worker') return seat.workers;
  if (tool === 'flag') return seat.flags;
  if (tool === 'trap') return seat.traps.map(({ hex }) => hex);
  const place = among(STRUCTURES, tool)
    ? seat.structures[tool]
    : slot === null
      ? null
      : seat.mechs[slot];
  const hex = tool === 'character' ? seat.character : place;
  return hex ? [hex] : [];
}

function isOn(draft: Draft, seat: number, tool: string, hex: string): boolean {
  if (among(RESOURCES, tool)) return Boolean(draft.resources[hex]?.[tool]);
  if (tool === 'encounter') return draft.encounter_tokens.includes(hex);
  return placesOf(draft.seats[seat], tool).includes(hex);
}

/** Workers and resources pile up. Of anything else, a second tap takes the first away. */
export const takesAway = (draft: Draft, seat: number, tool: string, hex: string) =>
  tool !== 'worker' && !among(RESOURCES, tool) && isOn(draft, seat, tool, hex);

function put(draft: Draft, seat: number, tool: string, hex: string, on: boolean): void {
  const entry = draft.seats[seat];
  const slot = mechSlot(tool);
  if (among(RESOURCES, tool)) {
    const pile = (draft.resources[hex] ??= {});
    pile[tool] = (pile[tool] ?? 0) + (on ? 1 : -1);
  } else if (among(STRUCTURES, tool)) {
    const others = Object.entries(entry.structures).filter(([name]) => name !== tool);
    entry.structures = Object.fromEntries(on ? [...others, [tool, hex]] : others);
  } else if (slot !== null) entry.mechs[slot] = on ? hex : null;
  else if (tool === 'character') entry.character = on ? hex : null;
  else if (tool === 'worker')
    entry.workers = on ? [...entry.workers, hex] : withoutOne(entry.workers, hex);
  else if (tool === 'encounter') draft.encounter_tokens = toggled(draft.encounter_tokens, hex);
  else if (tool === 'flag') entry.flags = toggled(entry.flags, hex);
  else if (on) entry.traps.push({ hex, armed: true, known: false, penalty: null });
  else entry.traps = entry.traps.filter((trap) => trap.hex !== hex);
}

export const place = (draft: Draft, seat: number, tool: string, hex: string) =>
  put(draft, seat, tool, hex, !takesAway(draft, seat, tool, hex));

/** What the eraser would take from a hex: a piece of the tool in hand, or else whatever is on top. */
export function topmost(draft: Draft, seat: number, preferred: string, hex: string) {
  const mechs = draft.seats[seat].mechs.map((_, slot) => `mech${slot + 1}`);
  const tools = [preferred, 'worker', ...mechs, 'character', ...RESOURCES, ...STRUCTURES];
  const owners = [seat, ...draft.seats.keys()];
  return [...tools, 'flag', 'trap', 'encounter']
    .flatMap((tool) => owners.map((owner) => ({ tool, owner })))
    .find(({ tool, owner }) => isOn(draft, owner, tool, hex));
}

export function erase(draft: Draft, seat: number, preferred: string, hex: string): void {
  const found = topmost(draft, seat, preferred, hex);
  if (found) put(draft, found.owner, found.tool, hex, false);
}
