// What an attack leaves behind it: Encirclement, Residual FP, Fire Lanes, and harm to its own firers.
import { idsOf } from '../../../../core/lists.js';
import type { Task } from '../../../../core/tasks.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { DiceRoll } from '../dice.js';
import { isMmc } from '../personnel.js';
import { findWeapon, refOf, refsOf } from '../units.js';
import { protectiveCheck, runDry } from './aftermath.js';
import type { Aiming } from './aiming.js';
import { columnAfter, isThreatening } from './effects.js';
import type { Crossing } from './encirclement.js';
import { type Group, membersOf } from './group.js';
import { layLane } from './lanes.js';
import { leaveResidual, type Leavings } from './residual.js';
import type { Reckoned } from './shot.js';
import type { Blow } from './victims.js';

/** An attack on one of its Locations. It has no blows if a line to that is blocked. */
export interface Struck {
  readonly to: Place;
  readonly blows: readonly Blow<Reckoned>[];
  readonly strengthOn: (victim?: Unit) => Reckoned;
}

/** An attack, once its DR has been made. */
export interface Made {
  readonly group: Group;
  readonly attack: Aiming;
  readonly struck: readonly Struck[];
  /** The columns that it lost by cowering, and the units that cowered. */
  readonly cowering: number;
  readonly cowed: readonly Unit[];
  /** The weapons that broke down. */
  readonly broken: readonly string[];
  readonly isDry: boolean;
}

/** Only fire within Normal Range that could cause a NMC counts toward Encirclement (A7.7). */
export function crossingOf(state: State, { firers }: Group, { to, blows }: Struck, cowering: number): Crossing {
  const from: Place[] = [];
  let isEarnest = false;
  for (const { strength } of blows) isEarnest ||= isThreatening(state, strength, cowering);
  for (const { place, range } of firers) if (isEarnest && distance(place, to) <= range) from.push(place);
  return { to, from };
}

/** A weapon that broke down leaves nothing, and one that kept its rate of fire only by giving that up (A8.221, A8.23). */
function leavingsOf(state: State, made: Made, { to, blows }: Struck, lost: readonly string[]): Leavings {
  const { firers } = made.group;
  let strongest = (blows[0] as Blow<Reckoned>).strength;
  for (const { strength } of blows) if (strength.firepower > strongest.firepower) strongest = strength;
  const kept: { weapon: string; firepower: number }[] = [];
  let firepower = 0;
  for (let i = 0; i < firers.length; i++) {
    const weapon = firers[i]?.weapon?.id;
    const share = strongest.shares[i] ?? 0;
    if (weapon === undefined ? made.isDry : lost.includes(weapon)) continue;
    const gun = weapon === undefined ? undefined : findWeapon(state, weapon)?.weapon;
    if (gun && !gun.fired) kept.push({ weapon: gun.id, firepower: share });
    else firepower += share;
  }
  return { location: to.label, firepower, kept, cowering: made.cowering, outside: strongest.outside };
}

function lanesOf(state: State, { group, attack: { lanes = [], target }, broken, cowed }: Made): Task[] {
  return group.firers.flatMap(({ unit, weapon, place, firepower, range }) => {
    const strength = columnAfter(state, firepower, 1);
    if (!weapon || !lanes.includes(weapon.id) || strength === null) return [];
    if (broken.includes(weapon.id) || idsOf(cowed).includes(unit.id)) return [];
    return layLane({ weapon: weapon.id, unit: refOf(unit), from: place.label, target, range, firepower: strength });
  });
}

const hasArrived = ({ blows }: Struck): boolean => blows.length > 0;

/** The Residual FP and then the Fire Lanes of First Fire. A gun that lays a lane puts its fire there alone. */
export function lingeringOf(state: State, made: Made): Task[] {
  const { attack, struck, broken } = made;
  const lanes = attack.lanes && struck.some(hasArrived) ? lanesOf(state, made) : [];
  if (attack.snapShot) return lanes;
  const lost = lanes.length > 0 ? broken.concat(attack.lanes ?? []) : broken;
  const leavings: Leavings[] = [];
  for (const each of struck) if (hasArrived(each)) leavings.push(leavingsOf(state, made, each, lost));
  return [leaveResidual({ leavings })].concat(lanes);
}

/** What the DR does to the firers, once it has done its work on the target. */
export function backlashOf(state: State, { firers, directors }: Group, roll: DiceRoll, isDry: boolean): Task[] {
  const desperate = firers.filter(({ mode }) => mode === 'protective');
  const dry = firers.filter(({ unit, weapon }) => isDry && !weapon && isMmc(state, unit));
  const tasks: Task[] = [];
  if (desperate.length > 0)
    tasks.push(protectiveCheck({ units: refsOf(membersOf({ firers: desperate, directors })), dice: roll.dice }));
  if (dry.length > 0) tasks.push(runDry({ units: dry.map(({ unit }) => refOf(unit)) }));
  return tasks;
}
