// Whether a unit or weapon may begin a Fire Group. Every listing asks this of each one, so what is found is noted on
// its `Choice`, for as long as it holds.
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import { stackIn } from '../units.js';
import type { Candidate, Choice } from './candidates.js';
import { findCompletion, isHopeless } from './completion.js';
import { enlist } from './duties.js';
import type { Fault } from './faults.js';
import type { Group } from './group.js';

const groupAlone = (state: State, side: Side, choice: Choice): Group | Fault =>
  (choice.alone ??= enlist(state, side, [choice.name]));

function hasFiredFrom({ volleys }: State, { label }: Place): boolean {
  for (let i = 0; i < volleys.length; i++) if (volleys[i]?.from === label) return true;
  return false;
}

/** The stack on which a sure target rests. Nothing is sure once its Location has attacked (A7.55), nor in a Human Wave. */
const steadyStack = (state: State, side: Side, place: Place): readonly Unit[] | undefined =>
  state.wave || hasFiredFrom(state, place) ? undefined : stackIn(state, side, place);

/** In a fire phase, a target that was sure stays so until something changes in the firer's stack or among the enemy. */
export function mayBeginGroup(state: State, side: Side, { place, nearest }: Candidate, choice: Choice): boolean {
  if (choice.alone && isHopeless(choice.alone)) return false;
  const stack = steadyStack(state, side, place);
  const enemies = side === 'axis' ? state.units.allied : state.units.axis;
  const isStillSure = stack !== undefined && stack === choice.sureStack && enemies === choice.sureEnemies;
  if (isStillSure) return true;
  const found = findCompletion(state, side, [choice.name], groupAlone(state, side, choice), nearest);
  choice.sureStack = found === 'sure' ? stack : undefined;
  choice.sureEnemies = enemies;
  return found !== undefined;
}

/**
 * In First Fire a lone firer's group is what it was, unless the mover is close enough for FPF (A8.31), or `isEntered`:
 * he is in a Location with some of the side's units, who may have to fire (A8.312).
 */
export function mayBeginFirstFire(
  state: State,
  side: Side,
  { nearest }: Candidate,
  choice: Choice,
  isEntered: boolean,
): boolean {
  const names = [choice.name];
  const group = isEntered || nearest <= 1 ? enlist(state, side, names) : groupAlone(state, side, choice);
  return findCompletion(state, side, names, group, nearest) !== undefined;
}
