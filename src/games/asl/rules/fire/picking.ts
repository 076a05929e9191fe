// Which picks can still be made into a Fire Group that has something to fire at (A7.5).
import { refusal } from '../../../../core/citation.js';
import { plus } from '../../../../core/lists.js';
import type { PlayerCommand } from '../../commands.js';
import type { Place } from '../../map/index.js';
import type { State } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { ownUnit, placeOf, rosterOf, selectionOf, stackIn, unitsAt } from '../units.js';
import { type Candidate, candidatesOf, type Choice, gunReachOf, rangeToNearest, reachOf } from './candidates.js';
import { enlist, unitOf } from './duties.js';
import { type Fault, isFault } from './faults.js';
import type { Group } from './group.js';
import { exposedPlace, type Finding, findTarget, occupied } from './targets.js';

/** One more pick can mend only these faults: with a second man for a gun, or someone for a leader to direct. */
const isHopeless = (group: Group | Fault): boolean =>
  'code' in group && group.code !== 'lone-smc' && group.code !== 'no-firepower';

function findWith(state: State, side: Side, names: readonly string[], mate: string): Finding {
  const larger = names.includes(mate) ? undefined : enlist(state, side, plus(names, mate));
  return larger === undefined || isFault(larger) ? undefined : findTarget(state, larger);
}

/**
 * Whether the group has a target, or would have with one more pick from the Location of its latest. No target
 * lies nearer to that Location than `nearest`.
 */
function findCompletion(
  state: State,
  side: Side,
  names: readonly string[],
  group: Group | Fault,
  nearest: number,
): Finding {
  if (isHopeless(group)) return undefined;
  let found = isFault(group) ? undefined : findTarget(state, group);
  const latest = found ? undefined : unitOf(state, side, names[names.length - 1] ?? '');
  if (!latest) return found;
  for (const mate of unitsAt(state, side, latest.location)) {
    if (reachOf(state, mate) >= nearest) found = findWith(state, side, names, mate.id);
    for (const weapon of mate.weapons) {
      if (!found && gunReachOf(state, mate, weapon) >= nearest) found = findWith(state, side, names, weapon.id);
    }
    if (found) break;
  }
  return found;
}

export function barsPick(state: State, side: Side, name: string): Refusal | undefined {
  const picked = selectionOf(state, side);
  const id = ownUnit(state, side, name)?.id ?? name;
  if (picked.includes(id)) return refusal('repeated-id', 'A7.33', `${name} is selected already`);
  const names = plus(picked, id);
  const group = enlist(state, side, names);
  if (findCompletion(state, side, names, group, 0)) return undefined;
  return isFault(group)
    ? group.refusal()
    : refusal('no-target', 'A7.1', `With ${name}, the group would have nothing to fire at`);
}

function hasFiredFrom({ volleys }: State, { label }: Place): boolean {
  for (let i = 0; i < volleys.length; i++) if (volleys[i]?.from === label) return true;
  return false;
}

/**
 * Whether it may be the first pick, outside First Fire. A group is sure of its target until something changes in its
 * own stack or among the enemy, or its Location attacks (A7.55).
 */
function mayLead(state: State, side: Side, { place, nearest }: Candidate, choice: Choice): boolean {
  if (choice.alone && isHopeless(choice.alone)) return false;
  const stack = state.wave || hasFiredFrom(state, place) ? undefined : stackIn(state, side, place);
  const enemies = side === 'axis' ? state.units.allied : state.units.axis;
  if (stack && stack === choice.sureStack && enemies === choice.sureEnemies) return true;
  const names = [choice.name];
  const found = findCompletion(state, side, names, (choice.alone ??= enlist(state, side, names)), nearest);
  choice.sureStack = found === 'sure' ? stack : undefined;
  choice.sureEnemies = enemies;
  return found !== undefined;
}

/** In First Fire a lone firer's group is what it was, unless it is close enough for FPF or someone must fire (A8.31). */
function mayOpenFire(state: State, side: Side, { nearest }: Candidate, choice: Choice, isEntered: boolean): boolean {
  const names = [choice.name];
  const group = isEntered || nearest <= 1 ? enlist(state, side, names) : (choice.alone ??= enlist(state, side, names));
  return findCompletion(state, side, names, group, nearest) !== undefined;
}

/** Whether it may be picked after others. */
function mayJoin(
  state: State,
  side: Side,
  { nearest }: Candidate,
  { name }: Choice,
  picked: readonly string[],
): boolean {
  const names = plus(picked, name);
  return (
    !picked.includes(name) && findCompletion(state, side, names, enlist(state, side, names), nearest) !== undefined
  );
}

function placesOf(state: State, side: Side, names: readonly string[]): Place[] {
  const places: Place[] = [];
  for (const name of names) {
    const unit = unitOf(state, side, name);
    if (unit) places.push(placeOf(state, unit));
  }
  return places;
}

/** The Locations that could be fired at, unless the enemy could be hidden in any. */
function possibleTargets(state: State, side: Side, moving: Place | null): readonly Place[] | undefined {
  if (state.phase === 'movement') return moving ? [moving] : [];
  return state.hiding.includes(enemyOf(side)) ? undefined : occupied(state, enemyOf(side));
}

/** Adds the picks that may come next to a list of commands. */
export function listPicks(state: State, side: Side, commands: PlayerCommand[]): void {
  const picked = selectionOf(state, side);
  const places = placesOf(state, side, picked);
  const moving = exposedPlace(state);
  const isEntered = moving !== null && rosterOf(state, side).at(moving).length > 0;
  const targets = possibleTargets(state, side, moving);
  const candidates = candidatesOf(state, side);
  for (let i = 0; i < candidates.length; i++) {
    const candidate = candidates[i] as Candidate;
    const { place, choices } = candidate;
    // Anything may be picked at first, and then what stands in or beside the group.
    if (places.length > 0 && rangeToNearest(place, places) > 1) continue;
    if (candidate.targets !== targets) candidate.nearest = targets ? rangeToNearest(place, targets) : 0;
    candidate.targets = targets;
    for (let j = 0; j < choices.length; j++) {
      const choice = choices[j] as Choice;
      if (candidate.nearest > choice.reach) continue;
      const isListed =
        picked.length > 0
          ? mayJoin(state, side, candidate, choice, picked)
          : moving
            ? mayOpenFire(state, side, candidate, choice, isEntered)
            : mayLead(state, side, candidate, choice);
      if (isListed) commands.push({ type: 'select', side, counter: choice.name });
    }
  }
}
