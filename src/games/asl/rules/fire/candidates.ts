// The units that might fire in a phase. Each carries notes of what was found when its commands were last listed, which
// last until the unit changes or the phase ends.
import { distance, type Place } from '../../map/index.js';
import type { State, Unit, Weapon } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { armsOf, firingTypeOf, isDummy, isSmc } from '../personnel.js';
import { isInPlay } from '../roster.js';
import { captivesOf, ownUnit, placeOf, sieve } from '../units.js';
import type { Fault } from './faults.js';
import { FAR } from './firepower.js';
import type { Group } from './group.js';

/** All that a unit marked for Final Fire has left in the Movement Phase is FPF, at an ADJACENT Location (A8.31). */
const limitOf = ({ phase }: State, unit: Unit): number => (phase === 'movement' && unit.fired === 'final' ? 1 : FAR);

/** A range beyond which a unit is of no use. A SMC may be of use at any, since he can direct or load. */
export const reachOf = (state: State, unit: Unit): number =>
  isSmc(state, unit) ? FAR : Math.min(limitOf(state, unit), Math.max(1, 2 * armsOf(state, unit).range));

export const gunReachOf = (state: State, unit: Unit, weapon: Weapon): number =>
  Math.min(limitOf(state, unit), 2 * (firingTypeOf(state, weapon)?.range ?? 0));

export function rangeToNearest(from: Place, places: readonly Place[]): number {
  let nearest = FAR;
  for (let i = 0; i < places.length; i++) nearest = Math.min(nearest, distance(from, places[i] as Place));
  return nearest;
}

/** A unit or a weapon that might be picked. */
export interface Choice {
  readonly name: string;
  readonly reach: number;
  /** The group that it makes by itself, once that has been asked for. */
  alone: Group | Fault | undefined;
  /** Its own stack and the enemy's units, as they were when it last had a target of which it could be sure. */
  sureStack: readonly Unit[] | undefined;
  sureEnemies: readonly Unit[] | undefined;
}

export interface Candidate {
  readonly unit: Unit;
  readonly place: Place;
  readonly choices: readonly Choice[];
  /** The last list of targets that it was measured against, and the range of the nearest. */
  targets: readonly Place[] | undefined;
  nearest: number;
  /** Whether it may be marked for Opportunity Fire, once that has been asked. */
  mayHold: boolean | undefined;
}

/** Notes the range to the nearest of some targets, which is 0 if they could be anywhere. */
export function measure(candidate: Candidate, targets: readonly Place[] | undefined): void {
  if (candidate.targets === targets) return;
  candidate.targets = targets;
  candidate.nearest = targets ? rangeToNearest(candidate.place, targets) : 0;
}

const choiceOf = (name: string, reach: number): Choice => ({
  name,
  reach,
  alone: undefined,
  sureStack: undefined,
  sureEnemies: undefined,
});

function candidateOf(unit: Unit, state: State): Candidate {
  const choices = [choiceOf(unit.id, reachOf(state, unit))];
  for (const weapon of unit.weapons) choices.push(choiceOf(weapon.id, gunReachOf(state, unit, weapon)));
  return { unit, place: placeOf(state, unit), choices, targets: undefined, nearest: 0, mayHold: undefined };
}

/** All that a candidate's notes rest on, but for the units and the fire that has been made or drawn. */
const isSameTime = (one: State, other: State): boolean =>
  one.phase === other.phase &&
  one.attacker === other.attacker &&
  one.turn === other.turn &&
  one.lanes === other.lanes &&
  one.horses === other.horses &&
  one.hiding === other.hiding &&
  one.options === other.options;

const keptCandidates = sieve(
  (unit, state) => (isInPlay(unit) && !unit.broken && !isDummy(unit) ? candidateOf(unit, state) : undefined),
  isSameTime,
);

/** Nothing is kept for those who stand with a Guard, since what he may do rests on his prisoners too (A20.52). */
export function candidatesOf(state: State, side: Side): readonly Candidate[] {
  const candidates = keptCandidates(state, side);
  const captives = captivesOf(state, enemyOf(side));
  return captives.length === 0 ? candidates : renewedByGuards(state, side, candidates, captives);
}

function renewedByGuards(
  state: State,
  side: Side,
  candidates: readonly Candidate[],
  captives: readonly Unit[],
): Candidate[] {
  const guarded = captives.map(({ guard = '' }) => ownUnit(state, side, guard)?.location);
  return candidates.map((each) => (guarded.includes(each.unit.location) ? candidateOf(each.unit, state) : each));
}
