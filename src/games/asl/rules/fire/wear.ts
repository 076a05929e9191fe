// What firing costs the firer: markers, rates of fire and breakdowns (A7.9, A9.2, A9.3, A9.7, A.11).
import { joined, unique } from '../../../../core/lists.js';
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
import { type Firer, type Group, handsSpent, membersOf, nameOf } from './group.js';

const MARKERS = { prep: 'A3.2', first: 'A8.1', final: 'A8.4' } as const;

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

/** Returns the units that doubles have made cower. */
export function spend(
  play: RollingPlay,
  group: Group,
  aiming: Aiming,
  to: Place,
  roll: DiceRoll,
  cowers: boolean,
): Unit[] {
  const { state } = play;
  const fired = markerNow(state);
  const subsequent = group.firers.filter(({ mode }) => fired === 'first' && mode !== 'fresh');
  for (const firer of group.firers) {
    const { unit, weapon } = firer;
    const isFirst = !subsequent.includes(firer);
    if (!weapon && isFirst) mark(play, unit, MARKERS[fired], { fired });
    if (weapon) {
      man(play, unit, weapon, firer.mode === 'again');
      if (isFlaming(state, group)) note(play, unit, { usedFtOrDc: true });
      markWeapon(play, weapon.id, 'A9.21', { arc: arcAfter(state, firer, to, aiming.arc) });
      const isSpent = !keepsRate(state, firer, roll) || aiming.lanes?.includes(weapon.id);
      if (isSpent && isFirst) markWeapon(play, weapon.id, 'A9.2', { fired });
    }
  }
  for (const { unit } of subsequent) exhaust(play, unit, 'A8.3');
  for (const leader of joined([
    group.directors,
    group.firers.map(({ loader }) => loader).filter((each) => each !== undefined),
  ])) {
    note(play, leader, { directed: leader.directed ?? group.firers.map(({ unit, weapon }) => weapon?.id ?? unit.id) });
    if (leader.fired !== 'final') mark(play, leader, 'A7.531', { fired: subsequent.length > 0 ? 'final' : fired });
  }
  const cowed = cowers ? selectUnits(play, unique(group.firers.map(({ unit }) => unit))) : [];
  for (const unit of cowed) exhaust(play, unit, 'A7.9');
  return cowed;
}

/** A FT or a DC counts as its unit's shot at these MF, except that a squad still has its small arms (A8.3). */
export function countShots(play: Play, unit: Unit): void {
  const { exposure } = play.state;
  if (!exposure || handsOf(play.state, unit) > 1) return;
  play.set({ exposure: { ...exposure, shots: [...exposure.shots, refOf(current(play, unit))] } });
}

/** Keeps count of who has fired on what, for A7.55 and for the limits on First Fire. */
export function tally(play: Play, group: Group, aiming: Aiming): void {
  if (isFlaming(play.state, group)) return group.firers.forEach(({ unit }) => countShots(play, unit));
  const { volleys, exposure } = play.state;
  const targets = aiming.spray === undefined ? [aiming.target] : [aiming.target, aiming.spray];
  const made = group.places.map((from) => {
    const firers = group.firers.filter(({ place }) => place === from);
    const by = unique(joined(firers.map((firer) => [nameOf(firer), refOf(firer.unit)])));
    return targets.map((target) => ({ from: from.label, target, by }));
  });
  play.set({ volleys: volleys.concat(joined(made)) });
  if (!exposure) return;
  countShotsAtWave(play, group.firers.map(nameOf));
  const refs = membersOf(group).map(refOf);
  const snapShots = aiming.snapShot ? [...exposure.snapShots, ...refs] : exposure.snapShots;
  play.set({ exposure: changed(exposure, { shots: exposure.shots.concat(refs), snapShots }) });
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

/** Under strain the printed B# becomes an X# (A.11). Of several that fail, at least one does (A9.71). Returns those. */
export function breakDown(play: RollingPlay, guns: readonly Gun[], total: number): string[] {
  const { state } = play;
  const failures = guns.map((gun): Failure | undefined => {
    if (hasXNumber(state, gun.weapon)) {
      return total >= xNumberOf(state, gun.unit, gun.weapon) ? { id: gun.weapon.id, ruin: 'A22.5' } : undefined;
    }
    const { breakdown } = firingTypeOf(state, gun.weapon) ?? weaponTypeOf(state, gun.weapon);
    const strain = strainOn(state, gun, gun.isSustained);
    const ruin = strain > 0 && total >= breakdown ? 'A.11' : undefined;
    return total >= breakdown - strain ? { id: gun.weapon.id, ruin } : undefined;
  });
  const failing = failures.filter((each) => each !== undefined);
  return selectAtRandom(play, failing, ({ id }) => id).map(({ id, ruin }) => {
    if (ruin) destroyWeapon(play, id, ruin);
    else markWeapon(play, id, 'A9.7', { malfunctioned: true });
    return id;
  });
}

export const gunsOf = ({ firers }: Group): Gun[] =>
  firers
    .map(({ unit, weapon, mode }) => weapon && { unit, weapon, isSustained: mode !== 'fresh' })
    .filter((gun) => gun !== undefined);
