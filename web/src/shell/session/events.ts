/** Events as the hall sends them: a game's own, and a few about the table itself. */
import type { GameModule, Shapes, Wording } from '../contract';
import { t } from '../i18n/i18n.svelte';

export interface TableEvent {
  kind: string;
  seq: number;
  [field: string]: unknown;
}

const HALL_KINDS = new Set(['undo', 'seat_changed', 'agreed']);

export const isGameEvent = (event: TableEvent) => !HALL_KINDS.has(event.kind);

/** The log after more events: an undo removes what it took back. */
export function extendLog(log: TableEvent[], events: TableEvent[]): TableEvent[] {
  let extended = [...log];
  for (const event of events) {
    if (event.kind === 'undo') extended = extended.filter(({ seq }) => seq <= Number(event.to));
    else extended.push(event);
  }
  return extended;
}

export function wordEvent(
  event: TableEvent,
  module: GameModule,
  wording: Wording<Shapes>,
  among?: TableEvent[],
): string | null {
  const name = wording.names[Number(event.seat)];
  switch (event.kind) {
    case 'undo':
      return t('table.event.undo', { name });
    case 'forfeit':
      return t('table.event.forfeit', { name, reason: String(event.reason) });
    case 'agreed':
      return t('table.event.agreed', { outcome: String(event.outcome) });
    case 'seat_changed':
      return t('table.event.seatChanged', {
        name: String(event.name ?? name),
        number: Number(event.seat) + 1,
        to: String(event.to),
      });
    default:
      return module.wordEvent(event, wording, among);
  }
}
