/** Why the server refused a set-up, in the user's language. */
import { t } from '$shell';

const BASE_PLAYERS = 5;
const EXPANSION = ['albion', 'togawa', 'militant', 'innovative'];

export function wordBadOptions(options: Record<string, unknown>): string | null {
  const chosen = [options.factions, options.mats].flat().filter((name) => typeof name === 'string');
  const expanded =
    Number(options.players) > BASE_PLAYERS || chosen.some((name) => EXPANSION.includes(name));
  if (expanded && !options.invaders) return t('scythe.setup.needsInvaders');
  if (options.gifts && options.edition === 'tournament') return t('scythe.setup.noGifts');
  return new Set(chosen).size < chosen.length ? t('scythe.setup.twice') : null;
}
