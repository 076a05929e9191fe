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
import type { Crossfire } from './encirclement.js';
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
export interface Rolled {
  readonly group: Group;
  readonly attack: Aiming;
  readonly struck: readonly Struck[];
  /** The columns that it lost by cowering, and the units that cowered. */
  readonly cowering: number;
  readonly cowed: readonly Unit[];
  /** The weapons that broke down. */
  readonly broken: readonly string[];
  /** Whether a 12 has used up the firers' ammunition (A19.131). */
  readonly isDry: boolean;
}

/** Only fire within Normal Range that could cause a NMC counts toward Encirclement (A7.7). */
export function crossfireOf(state: State, { firers }: Group, { to, blows }: Struck, cowering: number): Crossfire {
  const from: Place[] = [];
  let isEarnest = false;
  for (const { strength } of blows) isEarnest ||= isThreatening(state, strength, cowering);
  for (const { place, range } of firers) if (isEarnest && distance(place, to) <= range) from.push(place);
  return { to, from };
}

/** A weapon that broke down leaves nothing, and one that kept its rate of fire only by giving that up (A8.221, A8.23). */
function leavingsOf(state: State, rolled: Rolled, { to, blows }: Struck, lost: readonly string[]): Leavings {
  const { group, cowering, isDry } = rolled;
  const { shares, outside } = blows
    .map(({ strength }) => strength)
    .reduce((best, each) => (each.firepower > best.firepower ? each : best));
  const kept: { weapon: string; firepower: number }[] = [];
  let firepower = 0;
  for (const [i, { weapon }] of group.firers.entries()) {
    if (weapon ? lost.includes(weapon.id) : isDry) continue;
    const share = shares[i] ?? 0;
    const gun = weapon && findWeapon(state, weapon.id)?.weapon;
    if (gun && !gun.fired) kept.push({ weapon: gun.id, firepower: share });
    else firepower += share;
  }
  return { location: to.label, firepower, kept, cowering, outside };
}

function lanesOf(state: State, { group, attack: { lanes = [], target }, broken, cowed }: Rolled): Task[] {
  return group.firers.flatMap(({ unit, weapon, place, firepower, range }) => {
    const strength = columnAfter(state, firepower, 1);
    if (!weapon || !lanes.includes(weapon.id) || strength === null) return [];
    if (broken.includes(weapon.id) || idsOf(cowed).includes(unit.id)) return [];
    return layLane({ weapon: weapon.id, unit: refOf(unit), from: place.label, target, range, firepower: strength });
  });
}

const hasArrived = ({ blows }: Struck): boolean => blows.length > 0;

/** The Residual FP and then the Fire Lanes of First Fire. A gun that lays a lane puts its fire there alone. */
export function lingeringOf(state: State, rolled: Rolled): Task[] {
  const { attack, struck, broken } = rolled;
  const lanes = attack.lanes && struck.some(hasArrived) ? lanesOf(state, rolled) : [];
  if (attack.snapShot) return lanes;
  const lost = lanes.length > 0 ? [...broken, ...(attack.lanes ?? [])] : broken;
  const leavings = struck.filter(hasArrived).map((each) => leavingsOf(state, rolled, each, lost));
  return [leaveResidual({ leavings }), ...lanes];
}

/** What the DR does to the firers, once it has done its work on the target. */
export function backlashOf(state: State, { firers, directors }: Group, roll: DiceRoll, isDry: boolean): Task[] {
  const desperate = firers.filter(({ mode }) => mode === 'protective');
  const dry = firers.filter(({ unit, weapon }) => isDry && !weapon && isMmc(state, unit));
  const checkers = refsOf(membersOf({ firers: desperate, directors }));
  return [
    ...(desperate.length > 0 ? [protectiveCheck({ units: checkers, dice: roll.dice })] : []),
    ...(dry.length > 0 ? [runDry({ units: dry.map(({ unit }) => refOf(unit)) })] : []),
  ];
}
