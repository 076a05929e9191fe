// Which picks can still be made into a Fire Group that has something to fire at (A7.5).
import { refusal } from '../../../../core/citation.js';
import { plus } from '../../../../core/lists.js';
import type { PlayerCommand } from '../../commands.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit, Weapon } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { armsOf, firingTypeOf, isDummy, isSmc } from '../personnel.js';
import { isInPlay } from '../roster.js';
import { captivesOf, ownUnit, placeAt, placeOf, sieve, unitsAt } from '../units.js';
import { hasTarget, occupied } from './attacks.js';
import { enlist, unitOf } from './duties.js';
import type { Group } from './group.js';
import { type Fault, isFault } from './muster.js';

export const picksOf = ({ selected }: State, side: Side): readonly string[] =>
  side === 'axis' ? selected.axis : selected.allied;

/** A range beyond which a unit is of no use. A SMC may be of use at any, since he can direct or load. */
const reachOf = (state: State, unit: Unit): number =>
  isSmc(state, unit) ? Infinity : Math.max(1, 2 * armsOf(state, unit).range);

const gunReachOf = (state: State, weapon: Weapon): number => 2 * (firingTypeOf(state, weapon)?.range ?? 0);

function completes(state: State, side: Side, names: readonly string[], mate: string): boolean {
  const larger = names.includes(mate) ? undefined : enlist(state, side, plus(names, mate));
  return larger !== undefined && !isFault(larger) && hasTarget(state, larger);
}

/**
 * Whether the group has a target, or would have with one more pick from the Location of its latest: a leader for a
 * gun, someone for a leader to direct, or more firepower. No target lies nearer to that Location than `nearest`.
 */
function canBeCompleted(
  state: State,
  side: Side,
  names: readonly string[],
  group: Group | Fault,
  nearest = 0,
): boolean {
  if (isFault(group) && group.code !== 'lone-smc' && group.code !== 'no-firepower') return false;
  if (!isFault(group) && hasTarget(state, group)) return true;
  const latest = unitOf(state, side, names[names.length - 1] ?? '');
  for (const mate of latest ? unitsAt(state, side, latest.location) : []) {
    if (reachOf(state, mate) >= nearest && completes(state, side, names, mate.id)) return true;
    for (const weapon of mate.weapons) {
      if (gunReachOf(state, weapon) >= nearest && completes(state, side, names, weapon.id)) return true;
    }
  }
  return false;
}

export function barsPick(state: State, side: Side, name: string): Refusal | undefined {
  const picked = picksOf(state, side);
  const id = ownUnit(state, side, name)?.id ?? name;
  if (picked.includes(id)) return refusal('repeated-id', 'A7.33', `${name} is selected already`);
  const names = plus(picked, id);
  const group = enlist(state, side, names);
  if (canBeCompleted(state, side, names, group)) return undefined;
  return isFault(group)
    ? group.refusal()
    : refusal('no-target', 'A7.1', `With ${name}, the group would have nothing to fire at`);
}

/** A unit or a weapon that might be picked. */
interface Choice {
  readonly name: string;
  readonly reach: number;
  /** The group that it makes by itself, once that has been asked for. */
  alone: Group | Fault | undefined;
}

interface Candidate {
  readonly place: Place;
  readonly choices: readonly Choice[];
  /** The last list of targets that it was measured against, and the range of the nearest. */
  targets: readonly Place[] | undefined;
  nearest: number;
}

/** Outside First Fire, and with no prisoners to guard, a lone firer's group rests on nothing else that changes. */
const isSameTime = (one: State, other: State): boolean =>
  one.phase === other.phase && one.attacker === other.attacker && one.lanes === other.lanes;

const candidatesOf = sieve((unit, state): Candidate | undefined => {
  if (!isInPlay(unit) || unit.broken || isDummy(unit)) return undefined;
  const choices: Choice[] = [{ name: unit.id, reach: reachOf(state, unit), alone: undefined }];
  for (const weapon of unit.weapons)
    choices.push({ name: weapon.id, reach: gunReachOf(state, weapon), alone: undefined });
  return { place: placeOf(state, unit), choices, targets: undefined, nearest: 0 };
}, isSameTime);

function rangeToNearest(from: Place, places: readonly Place[]): number {
  let nearest = Infinity;
  for (const to of places) nearest = Math.min(nearest, distance(from, to));
  return nearest;
}

/** The Locations that could be fired at, unless the enemy could be hidden in any. */
function targetsFor(state: State, side: Side): readonly Place[] | undefined {
  if (state.phase === 'movement') return state.exposure ? [placeAt(state, state.exposure.location)] : [];
  return state.hiding.includes(enemyOf(side)) ? undefined : occupied(state, enemyOf(side));
}

/** Adds the picks that may come next to a list of commands. */
export function listPicks(state: State, side: Side, commands: PlayerCommand[]): void {
  const picked = picksOf(state, side);
  const places: Place[] = [];
  for (const name of picked) {
    const unit = unitOf(state, side, name);
    if (unit) places.push(placeOf(state, unit));
  }
  const targets = targetsFor(state, side);
  const isAlone = picked.length === 0 && !state.exposure && captivesOf(state, enemyOf(side)).length === 0;
  for (const candidate of candidatesOf(state, side)) {
    // Anything may be picked at first, and then what stands in or beside the group.
    if (places.length > 0 && rangeToNearest(candidate.place, places) > 1) continue;
    if (candidate.targets !== targets) candidate.nearest = targets ? rangeToNearest(candidate.place, targets) : 0;
    candidate.targets = targets;
    for (const choice of candidate.choices) {
      const { name } = choice;
      if (candidate.nearest > choice.reach || picked.includes(name)) continue;
      const names = plus(picked, name);
      const group = isAlone ? (choice.alone ??= enlist(state, side, names)) : enlist(state, side, names);
      if (canBeCompleted(state, side, names, group, candidate.nearest))
        commands.push({ type: 'select', side, counter: name });
    }
  }
}
