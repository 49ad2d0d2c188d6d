/** Between amounts of cargo and the `load:` actions that name them. */
import { RESOURCES, some, sum, type Amounts } from '../model';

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
