/** What a unit may carry, named as the `load:` actions name it. */
import { piecesOf } from '../map/crowd';
import { RESOURCES, some, sum, type Amounts, type View } from '../model';

export interface Mover {
  kind: string;
  hex: string;
}

/** What lies under a unit of the seat on turn, less what it has loaded already. */
export function loadable(view: View, { kind, hex }: Mover): Amounts {
  const { seat, moved, cargo } = view.turn;
  const amounts: Amounts = {};
  if (kind === 'mech') {
    const workers = piecesOf(view.seats[seat])
      .filter(([id, at]) => at === hex && id.startsWith('worker') && !cargo.workers.includes(id))
      .map(([id]) => id);
    amounts.worker = workers.filter((id) => !moved.includes(id)).length;
    amounts.moved_worker = workers.length - amounts.worker;
  }
  for (const resource of RESOURCES) {
    amounts[resource] = (view.resources[hex]?.[resource] ?? 0) - (cargo.resources[resource] ?? 0);
  }
  return some(amounts);
}

/** What the engine has been told to carry, or has loaded because it may not stay on a lake. */
export function aboard({ turn }: View): Amounts {
  const moved = turn.cargo.workers.filter((id) => turn.moved.includes(id)).length;
  return some({
    worker: turn.cargo.workers.length - moved,
    moved_worker: moved,
    ...turn.cargo.resources,
  });
}

/** The last piece to leave a territory takes its resources along, since they would be lost. */
export function defaultCargo(view: View, mover: Mover): Amounts {
  const alone =
    piecesOf(view.seats[view.turn.seat]).filter(([, hex]) => hex === mover.hex).length === 1;
  return alone ? loadable(view, mover) : {};
}

export function without(cargo: Amounts, part: Amounts): Amounts {
  return some(
    Object.fromEntries(
      Object.entries(cargo).map(([name, count]) => [name, count - (part[name] ?? 0)]),
    ),
  );
}

/** The actions that load a cargo. `left` is what it leaves behind. */
export function loadActions(cargo: Amounts, left: Amounts): string[] {
  const total = (amounts: Amounts) => sum(RESOURCES.map((resource) => amounts[resource] ?? 0));
  const all = total(cargo) > 1 && total(left) === 0;
  const singly = Object.entries(cargo).filter(([name]) => !all || name.endsWith('worker'));
  return [
    ...singly.flatMap(([name, count]) => Array(count).fill(`load:${name}`)),
    ...(all ? ['load:all'] : []),
  ];
}

/** The cargo that a run of actions loads before its first step. */
export function cargoIn(actions: string[], available: Amounts): Amounts {
  const cargo: Amounts = {};
  for (const action of actions) {
    const [verb, name] = action.split(':');
    if (verb !== 'load') break;
    if (name !== 'all') cargo[name] = (cargo[name] ?? 0) + 1;
    else for (const resource of RESOURCES) cargo[resource] = available[resource] ?? 0;
  }
  return cargo;
}
