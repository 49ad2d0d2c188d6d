/** The Automa's turn comes as one step of the game. This cuts it into scenes that can be followed. */
import { formatList, t } from '$shell';
import { kindOf } from '../map/crowd';
import type { SeatView, View, Wording } from '../model';
import type { AutomaBlocked, AutomaCardDrawn, AutomaMoved } from '../types';
import { wordEvent } from '../words/events';
import { wordPlace } from '../words/names';
import { deciding, wordCriterion, wordWhy } from './words';

export type Deed = AutomaCardDrawn | AutomaBlocked | AutomaMoved;

export interface Scene {
  deed: Deed;
  view: View;
  /** In milliseconds, at normal speed. */
  time: number;
  word: (wording: Wording) => string;
  lit?: string[];
  /** The unit that is in the air. */
  lifted?: string;
  arrow?: [from: string, to: string];
}

function afterMove(view: View, { seat, unit, hex }: AutomaMoved): View {
  const army = view.seats[seat];
  const moved: SeatView = {
    ...army,
    character: unit === 'character' ? hex : army.character,
    mechs: army.mechs.map((at, slot) => (unit === `mech${slot + 1}` ? hex : at)),
    workers: army.workers.map((at, slot) => (unit === `worker${slot + 1}` ? hex : at)),
  };
  return { ...view, seats: view.seats.with(seat, moved) };
}

function scenesOfMove(deed: AutomaMoved, view: View): Scene[] {
  const { unit, origin, hex, origins, candidates } = deed;
  const lift = (lit: string[], time: number, word: Scene['word']): Scene => ({
    deed,
    view,
    lifted: unit,
    lit,
    time,
    word,
  });
  return [
    lift([origin], 1500, (wording) =>
      t('scythe.automa.scene.unit', {
        move: t(`scythe.automa.move.${deed.move}.name`),
        unit: kindOf(unit),
        place: wordPlace(origin, wording.components),
        why: origins.length > 1 ? wordWhy(deed, 'unit', wording) : 'none',
      }),
    ),
    lift(candidates, 1500, () =>
      t('scythe.automa.scene.candidates', {
        count: candidates.length,
        confined: view.automa?.confined,
      }),
    ),
    ...deciding(deed.reasons, candidates.length).map((reason) =>
      lift(reason.left, 1500, (wording) =>
        t('scythe.automa.scene.narrowed', {
          why: wordCriterion(reason, deed, wording),
          hexes: formatList(reason.left),
        }),
      ),
    ),
    {
      deed,
      view: afterMove(view, deed),
      lit: [hex],
      arrow: origin === hex ? undefined : [origin, hex],
      time: 1200,
      word: (wording) => wordEvent(deed, wording) ?? '',
    },
  ];
}

/** `view` is the table before the first deed. */
export function scenesOf(deeds: Deed[], view: View): Scene[] {
  const scenes: Scene[] = [];
  for (const deed of deeds) {
    const now = scenes.at(-1)?.view ?? view;
    if (deed.kind === 'automa_move') scenes.push(...scenesOfMove(deed, now));
    else
      scenes.push({
        deed,
        view: now,
        time: 1400,
        word: (wording) => wordEvent(deed, wording) ?? '',
      });
  }
  return scenes;
}
