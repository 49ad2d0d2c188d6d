/** The combinations of options that a game's schema forbids, so that the form never offers one. */
import type { GameSummary } from '../api/types';
import { optionText, wordValue } from '../catalogue/options';
import { t } from '../i18n/i18n.svelte';

type Options = Record<string, unknown>;
/** An option, and the value of it that is meant. For a list, that is one entry. */
export type Setting = [name: string, value: unknown];

interface Condition {
  enum?: unknown[];
  contains?: Condition;
  prefixItems?: Condition[];
}

/** The value, or the entries of a list, that meet a condition. */
function meeting({ enum: among, contains, prefixItems }: Condition, value: unknown): unknown[] {
  if (!Array.isArray(value)) return among?.includes(value) ? [value] : [];
  return value.flatMap((entry, seat) => meeting(contains ?? prefixItems?.[seat] ?? {}, entry));
}

/** Every forbidden combination that these options hold. */
export function clashesIn(game: GameSummary, options: Options): Setting[][] {
  const rules = (game.options.allOf ?? []) as { not: { properties: Record<string, Condition> } }[];
  return rules.flatMap(({ not }) => {
    const found = Object.entries(not.properties).map(([name, condition]) =>
      meeting(condition, options[name]).map((value): Setting => [name, value]),
    );
    return found.every(({ length }) => length > 0) ? [found.map(([first]) => first)] : [];
  });
}

/** The switches that are off although these options need them, but for the one named. */
export function switchesNeeded(game: GameSummary, options: Options, but?: string): string[] {
  const off = clashesIn(game, options).flatMap((clash) =>
    clash.filter(([name, value]) => value === false && name !== but),
  );
  return [...new Set(off.map(([name]) => name))];
}

/** What keeps an option from taking a value. A switch that can be turned on for it does not. */
export function obstacleTo(
  game: GameSummary,
  options: Options,
  [name, value]: Setting,
): Setting | undefined {
  const wanted = { ...options, [name]: value };
  const switches = switchesNeeded(game, wanted, name).map((each) => [each, true]);
  if (!clashesIn(game, { ...wanted, ...Object.fromEntries(switches) }).length) return undefined;
  return clashesIn(game, wanted)
    .find((clash) => clash.some(([each]) => each === name))
    ?.find(([each]) => each !== name);
}

function wordSetting(game: string, [name, value]: Setting): string {
  if (name === 'players') return t('shell.playerCount', { count: Number(value) });
  const label = optionText(game, name, 'label') ?? name;
  return typeof value === 'boolean' ? label : `${label}: ${wordValue(game, name, String(value))}`;
}

/** Why a setting is not on offer, in a few words. */
export function wordObstacle(game: string, [, value]: Setting, obstacle: Setting): string {
  const how = obstacle[1] === false ? 'needs' : value === false ? 'neededFor' : 'notWith';
  return t(`setup.clash.${how}`, { other: wordSetting(game, obstacle) });
}
