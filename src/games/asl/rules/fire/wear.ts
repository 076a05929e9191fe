// What firing costs the firer: markers, rates of fire and breakdowns (A7.9, A9.2, A9.3, A9.7, A.11).
import { idsOf, unique } from '../../../../core/lists.js';
import type { FireMarker } from '../../counters.js';
import type { Place } from '../../map/index.js';
import type { State, Unit, Weapon } from '../../state.js';
import type { Play, RollingPlay } from '../../types.js';
import { changed, current, destroyWeapon, mark, markWeapon, note, noteWeapon } from '../changes.js';
import { type DiceRoll, selectAtRandom, selectUnits } from '../dice.js';
import { isFlaming } from '../flame/flamethrower.js';
import { hasXNumber, xNumberOf } from '../flame/stores.js';
import { firingTypeOf, handsOf, isCaptured, isInexperienced, isUntrainedGunner, weaponTypeOf } from '../personnel.js';
import { type Possessed, refOf } from '../units.js';
import { countShotsAtWave } from '../wave/shots.js';
import type { Aiming } from './aiming.js';
import { arcAfter } from './arcs.js';
import type { Firer } from './firer.js';
import { type Group, handsSpent, membersOf, nameOf } from './group.js';

export const markerNow = ({ phase }: State): FireMarker =>
  phase === 'movement' ? 'first' : phase === 'defensive-fire' ? 'final' : 'prep';

/** Takes up one of a unit's hands. With none left, it has lost its inherent firepower too (A7.351, A7.352). */
export function man(play: Play, stale: Unit, weapon: Weapon, isSustained = false): void {
  const unit = current(play, stale);
  const manned = (unit.manned ?? 0) + (weapon.used ? 0 : 1);
  noteWeapon(play, weapon.id, { used: true });
  note(play, unit, { manned: Math.max(1, manned) });
  // In Final Fire at an adjacent hex, what the unit did in First Fire takes up no hand (A7.353).
  const taken = isSustained && play.state.phase === 'defensive-fire' ? handsSpent(unit) + 1 : manned;
  const isBusy = taken >= handsOf(play.state, unit) && unit.fired !== 'final';
  if (isBusy) mark(play, unit, 'A7.35', { fired: markerNow(play.state) });
}

/** Marks a unit and all its weapons as having nothing left but FPF. */
function exhaust(play: Play, stale: Unit, rule: 'A7.9' | 'A8.3'): void {
  const unit = current(play, stale);
  const fired = markerNow(play.state) === 'prep' ? 'prep' : 'final';
  mark(play, unit, rule, { fired });
  for (const { id } of unit.weapons) markWeapon(play, id, rule, { fired });
}

/** A9.2, A4.41, A7.81, A21.12 */
function keepsRate(state: State, { unit, weapon, mode, loader }: Firer, roll: DiceRoll): boolean {
  if (!weapon || mode !== 'fresh' || (unit.pinned ?? loader?.pinned)) return false;
  if (state.phase === 'advancing-fire' && !unit.opportunity) return false;
  return (
    roll.coloured <=
    (firingTypeOf(state, weapon)?.rof ?? 0) -
      (isCaptured(state, unit, weapon) ? 1 : 0) -
      (isUntrainedGunner(state, unit, weapon) ? 1 : 0)
  );
}

function spendWeapon(play: Play, firer: Firer, weapon: Weapon, aiming: Aiming, to: Place): void {
  man(play, firer.unit, weapon, firer.mode === 'again');
  if (firer.isFlame) note(play, firer.unit, { usedFtOrDc: true });
  if (firer.fixesArc) markWeapon(play, weapon.id, 'A9.21', { arc: arcAfter(play.state, firer, to, aiming.arc) });
}

/** A leader who directs or loads is marked with those whom he helps, and stays with them (A7.53, A7.531). */
function spendLeader(play: Play, leader: Unit, { firers }: Group, fired: FireMarker): void {
  if (!leader.directed) note(play, leader, { directed: firers.map(({ unit, weapon }) => weapon?.id ?? unit.id) });
  if (leader.fired !== 'final') mark(play, leader, 'A7.531', { fired });
}

export function spend(play: Play, group: Group, aiming: Aiming, to: Place, roll: DiceRoll): void {
  const { state } = play;
  const fired = markerNow(state);
  const subsequent: Unit[] = [];
  for (const firer of group.firers) {
    const { unit, weapon } = firer;
    if (weapon) spendWeapon(play, firer, weapon, aiming, to);
    if (fired === 'first' && firer.mode !== 'fresh') subsequent.push(unit);
    else if (!weapon) mark(play, unit, fired === 'prep' ? 'A3.2' : fired === 'first' ? 'A8.1' : 'A8.4', { fired });
    else if (!keepsRate(state, firer, roll) || aiming.lanes?.includes(weapon.id))
      markWeapon(play, weapon.id, 'A9.2', { fired });
  }
  for (const unit of subsequent) exhaust(play, unit, 'A8.3');
  const leaders = subsequent.length > 0 ? 'final' : fired;
  for (const leader of group.directors) spendLeader(play, leader, group, leaders);
  for (const { loader } of group.firers) if (loader) spendLeader(play, loader, group, leaders);
}

/** Returns the units that doubles have made cower (A7.9). */
export function cower(play: RollingPlay, { firers }: Group): Unit[] {
  const cowed = selectUnits(play, unique(firers.map(({ unit }) => unit)));
  for (const unit of cowed) exhaust(play, unit, 'A7.9');
  return cowed;
}

/** A FT or a DC counts as its unit's shot at these MF, except that a squad still has its small arms (A8.3). */
export function countShots(play: Play, unit: Unit): void {
  const { exposure } = play.state;
  if (!exposure || handsOf(play.state, unit) > 1) return;
  play.set({ exposure: { ...exposure, shots: [...exposure.shots, refOf(current(play, unit))] } });
}

/** The names of those of a group who fire from one Location, and of their weapons. */
function namesAt({ firers }: Group, from: Place): string[] {
  const names: string[] = [];
  for (const { unit, weapon, place } of firers) {
    if (place !== from) continue;
    if (weapon) names.push(weapon.id);
    const ref = refOf(unit);
    if (!names.includes(ref)) names.push(ref);
  }
  return names;
}

/** Keeps count of who has fired on what, for A7.55 and for the limits on First Fire. */
export function tally(play: Play, group: Group, { target, spray, snapShot }: Aiming): void {
  if (isFlaming(group)) return countShots(play, (group.firers[0] as Firer).unit);
  const { exposure, wave } = play.state;
  const volleys = play.state.volleys.slice();
  for (const from of group.places) {
    const by = namesAt(group, from);
    volleys.push({ from: from.label, target, by });
    if (spray !== undefined) volleys.push({ from: from.label, target: spray, by });
  }
  if (!exposure) return play.set({ volleys });
  if (wave) countShotsAtWave(play, group.firers.map(nameOf));
  const refs = membersOf(group).map(refOf);
  const snapShots = snapShot ? exposure.snapShots.concat(refs) : exposure.snapShots;
  play.set({ volleys, exposure: changed(exposure, { shots: exposure.shots.concat(refs), snapShots }) });
}

/** By how much this use lowers the weapon's B# (A9.3, A19.32, A19.131, A21.11). */
function strainOn(state: State, { unit, weapon }: Possessed, isSustained: boolean): number {
  const supply = isCaptured(state, unit, weapon) ? 2 : state.scenario.sides[unit.side].ammunitionShortage ? 1 : 0;
  return (
    (isSustained ? 2 : 0) +
    (isInexperienced(state, unit) ? 1 : 0) +
    (isUntrainedGunner(state, unit, weapon) ? 1 : 0) +
    supply
  );
}

export interface Gun extends Possessed {
  readonly isSustained: boolean;
}

interface Failure {
  readonly id: string;
  /** The rule that removes the weapon, if it does more than malfunction. */
  readonly ruin: 'A.11' | 'A22.5' | undefined;
}

/** Under strain the printed B# becomes an X# (A.11). */
function failureOf(state: State, gun: Gun, total: number): Failure | undefined {
  const { unit, weapon } = gun;
  if (hasXNumber(state, weapon))
    return total >= xNumberOf(state, unit, weapon) ? { id: weapon.id, ruin: 'A22.5' } : undefined;
  const { breakdown } = firingTypeOf(state, weapon) ?? weaponTypeOf(state, weapon);
  const strain = strainOn(state, gun, gun.isSustained);
  const ruin = strain > 0 && total >= breakdown ? 'A.11' : undefined;
  return total >= breakdown - strain ? { id: weapon.id, ruin } : undefined;
}

/** Of several that fail, at least one does (A9.71). Returns those. */
export function breakDown(play: RollingPlay, guns: readonly Gun[], total: number): string[] {
  const failing: Failure[] = [];
  for (const gun of guns) {
    const failure = failureOf(play.state, gun, total);
    if (failure) failing.push(failure);
  }
  return failing.length === 0 ? [] : failSome(play, failing);
}

function failSome(play: RollingPlay, failing: readonly Failure[]): string[] {
  const failed = selectAtRandom(play, failing, ({ id }) => id);
  for (const { id, ruin } of failed) {
    if (ruin) destroyWeapon(play, id, ruin);
    else markWeapon(play, id, 'A9.7', { malfunctioned: true });
  }
  return idsOf(failed);
}

export function gunsOf({ firers }: Group): Gun[] {
  const guns: Gun[] = [];
  for (const { unit, weapon, mode } of firers) if (weapon) guns.push({ unit, weapon, isSustained: mode !== 'fresh' });
  return guns;
}
