// Whether some picks can be made into a Fire Group that has something to fire at (A7.5).
import { plus } from '../../../../core/lists.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import { unitsAt } from '../units.js';
import { gunReachOf, reachOf } from './candidates.js';
import { enlist, unitOf } from './duties.js';
import { type Fault, isFault } from './faults.js';
import type { Group } from './group.js';
import { type Finding, findTarget } from './targets.js';

/** One more pick can mend only these faults: with a second man for a gun, or someone for a leader to direct. */
export const isHopeless = (group: Group | Fault): boolean =>
  isFault(group) && group.code !== 'lone-smc' && group.code !== 'no-firepower';

const targetOf = (state: State, group: Group | Fault): Finding =>
  isFault(group) ? undefined : findTarget(state, group);

const targetWith = (state: State, side: Side, names: readonly string[], mate: string): Finding =>
  names.includes(mate) ? undefined : targetOf(state, enlist(state, side, plus(names, mate)));

/** Tries each unit and weapon that stands with the latest pick, and can fire as far as the nearest target. */
function targetWithOneMore(state: State, side: Side, names: readonly string[], nearest: number): Finding {
  const latest = unitOf(state, side, names[names.length - 1] ?? '');
  if (!latest) return undefined;
  for (const mate of unitsAt(state, side, latest.location)) {
    const withMate = reachOf(state, mate) >= nearest && targetWith(state, side, names, mate.id);
    if (withMate) return withMate;
    for (const weapon of mate.weapons) {
      const withWeapon = gunReachOf(state, mate, weapon) >= nearest && targetWith(state, side, names, weapon.id);
      if (withWeapon) return withWeapon;
    }
  }
  return undefined;
}

/**
 * Whether `group`, which is what `names` make, has a target, or would have with one more pick from the Location of the
 * latest. No target lies nearer to that Location than `nearest`.
 */
export function findCompletion(
  state: State,
  side: Side,
  names: readonly string[],
  group: Group | Fault,
  nearest = 0,
): Finding {
  if (isHopeless(group)) return undefined;
  return targetOf(state, group) ?? targetWithOneMore(state, side, names, nearest);
}
