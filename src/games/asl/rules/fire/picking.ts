// A Fire Group is picked a unit or weapon at a time, and a pick must leave it able to find a target (A7.5).
import { refusal } from '../../../../core/citation.js';
import { plus } from '../../../../core/lists.js';
import type { PlayerCommand } from '../../commands.js';
import type { Place } from '../../map/index.js';
import type { State } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { ownUnit, placeOf, rosterOf, selectionOf } from '../units.js';
import { type Candidate, candidatesOf, type Choice, measure, rangeToNearest } from './candidates.js';
import { findCompletion } from './completion.js';
import { enlist, unitOf } from './duties.js';
import { isFault } from './faults.js';
import { mayBeginFirstFire, mayBeginGroup } from './first-pick.js';
import { exposedPlace, occupied } from './targets.js';

export function barsPick(state: State, side: Side, name: string): Refusal | undefined {
  const picked = selectionOf(state, side);
  const id = ownUnit(state, side, name)?.id ?? name;
  if (picked.includes(id)) return refusal('repeated-id', 'A7.33', `${name} is selected already`);
  const names = plus(picked, id);
  const group = enlist(state, side, names);
  if (findCompletion(state, side, names, group)) return undefined;
  return isFault(group)
    ? group.refusal()
    : refusal('no-target', 'A7.1', `With ${name}, the group would have nothing to fire at`);
}

function mayJoinGroup(state: State, side: Side, { nearest }: Candidate, { name }: Choice): boolean {
  const picked = selectionOf(state, side);
  if (picked.includes(name)) return false;
  const names = plus(picked, name);
  return findCompletion(state, side, names, enlist(state, side, names), nearest) !== undefined;
}

/** What a pick must pass: to join those picked already, or else to be the first, in a fire phase or in First Fire. */
function testOfPicks(state: State, side: Side): typeof mayJoinGroup {
  if (selectionOf(state, side).length > 0) return mayJoinGroup;
  const moving = exposedPlace(state);
  if (!moving) return mayBeginGroup;
  const isEntered = rosterOf(state, side).at(moving).length > 0;
  return (_state, _side, candidate, choice) => mayBeginFirstFire(state, side, candidate, choice, isEntered);
}

/** Anyone may be picked at first, and then only those who stand in or beside the group (A7.5). */
function candidatesNearGroup(state: State, side: Side): readonly Candidate[] {
  const places: Place[] = [];
  for (const name of selectionOf(state, side)) {
    const unit = unitOf(state, side, name);
    if (unit) places.push(placeOf(state, unit));
  }
  const candidates = candidatesOf(state, side);
  return places.length === 0 ? candidates : candidates.filter(({ place }) => rangeToNearest(place, places) <= 1);
}

/** The Locations that could be fired at, unless the enemy could be hidden in any. */
function possibleTargets(state: State, side: Side): readonly Place[] | undefined {
  if (state.phase === 'movement') {
    const moving = exposedPlace(state);
    return moving ? [moving] : [];
  }
  return state.hiding.includes(enemyOf(side)) ? undefined : occupied(state, enemyOf(side));
}

/** Adds the picks that may come next to a list of commands. They are those that `barsPick` passes. */
export function listPicks(state: State, side: Side, commands: PlayerCommand[]): void {
  const mayPick = testOfPicks(state, side);
  const targets = possibleTargets(state, side);
  for (const candidate of candidatesNearGroup(state, side)) {
    measure(candidate, targets);
    for (const choice of candidate.choices) {
      if (choice.reach >= candidate.nearest && mayPick(state, side, candidate, choice)) {
        commands.push({ type: 'select', side, counter: choice.name });
      }
    }
  }
}
