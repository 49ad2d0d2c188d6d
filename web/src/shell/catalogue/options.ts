/** Reads a game's options schema, which drives the set-up screen. */
import type { GameSummary } from '../api/types';
import { hasMessage, t } from '../i18n/i18n.svelte';

export interface OptionSchema {
  name: string;
  type: 'boolean' | 'integer' | 'string' | 'array';
  default: unknown;
  description?: string;
  minimum?: number;
  maximum?: number;
  enum?: string[];
  /** Any value but the default is an opponent whom the rules themselves play in this seat. */
  'x-plays-seat'?: number;
  items?: { enum: (string | null)[] };
}

function allOptions(game: GameSummary): OptionSchema[] {
  const properties = game.options.properties as Record<string, Omit<OptionSchema, 'name'>>;
  return Object.entries(properties).map(([name, schema]) => ({ ...schema, name }));
}

/** Every option but `players`, which the seats decide. An array holds one choice a seat. */
export function gameOptions(game: GameSummary): OptionSchema[] {
  return allOptions(game).filter(({ name }) => name !== 'players');
}

/** The option that makes a solo game, if the game has one. */
export function soloOption(game: GameSummary): OptionSchema | undefined {
  return allOptions(game).find((option) => 'x-plays-seat' in option);
}

export function playerRange(game: GameSummary): { fewest: number; most: number; usual: number } {
  const players = allOptions(game).find(({ name }) => name === 'players');
  const usual = Number(players?.default);
  return { fewest: players?.minimum ?? usual, most: players?.maximum ?? usual, usual };
}

export function optionText(game: string, option: string, part: string): string | undefined {
  const key = `${game}.option.${option}.${part}`;
  return hasMessage(key) ? t(key) : undefined;
}

export function wordValue(game: string, option: string, value: string): string {
  return optionText(game, option, `value.${value}`) ?? value;
}

/** A few words for each option of the whole table that is not at its default. */
export function wordOptions(game: GameSummary, options: Record<string, unknown>): string[] {
  return gameOptions(game).flatMap(({ name, type, default: usual }) => {
    const value = options[name] ?? usual;
    const label = optionText(game.name, name, 'label') ?? name;
    if (type === 'boolean') return value ? [label] : [];
    if (type === 'array' || value === usual) return [];
    return [`${label}: ${wordValue(game.name, name, String(value))}`];
  });
}
