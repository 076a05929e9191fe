// What a routing unit carries, and what it leaves behind (A10.4).
import { listOf } from '../../../../core/codec.js';
import type { Task } from '../../../../core/tasks.js';
import type { State, Unit, Weapon } from '../../state.js';
import { Id, Label, Side } from '../../terms.js';
import { step } from '../../types.js';
import { capacityOf, portageOf } from '../personnel.js';
import { salvage } from '../rally/recovery.js';

/** The heaviest loads within its IPC. It must take one of them. */
export function loadsOf(state: State, unit: Unit): Weapon[][] {
  const capacity = capacityOf(state, unit);
  // What it can carry whole outweighs any part of that, and what weighs nothing is always taken.
  if (portageOf(state, unit.weapons) <= capacity) return [unit.weapons.slice()];
  const weight = (load: readonly Weapon[]): number => portageOf(state, load);
  let loads: Weapon[][] = [[]];
  for (const weapon of unit.weapons) {
    const heavier = loads.map((load) => [...load, weapon]).filter((load) => weight(load) <= capacity);
    loads = weight([weapon]) === 0 ? heavier : [...heavier, ...loads];
  }
  const most = Math.max(...loads.map(weight));
  return loads.filter((load) => weight(load) === most);
}

/** A step of its own, so that the check of a whole path does not take the Recovery for the next of its picks. */
const abandoned = step('weapons-abandoned', { side: Side, location: Label, weapons: listOf(Id) }, (play, left) =>
  play.later(salvage(left)),
);

/** Gives a SMC his chance to Recover one of them (A4.44). */
export const leaveWeapons = (side: Side, location: string, weapons: readonly string[]): Task[] =>
  weapons.length > 0 ? [abandoned({ side, location, weapons })] : [];
